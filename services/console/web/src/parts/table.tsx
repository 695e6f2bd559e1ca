import type { ReactNode } from 'react';

interface Props<Row> {
  rows: Row[];
  keyOf: (row: Row) => string | number;
  /** The cells, by their heading. */
  columns: Record<string, (row: Row) => ReactNode>;
}

/** On a narrow screen each row becomes a block, and each cell shows its own heading. */
export function Table<Row>({ rows, keyOf, columns }: Props<Row>): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {Object.keys(columns).map((name) => (
            <th key={name} scope="col" data-column={name}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {Object.entries(columns).map(([name, cell]) => (
              <td key={name} data-column={name}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
