import type { Incident } from '@waybill/messaging';
import { type ReactNode, useState } from 'react';
import { useLive } from '../api/cache.ts';
import { type Page, withQuery } from '../api/call.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Paging } from '../parts/paging.tsx';
import { StatusTabs } from '../parts/tabs.tsx';
import { Card, Empty } from '../parts/view.tsx';
import { number } from '../words.ts';
import { ActionButtons, type Propose } from './actions.tsx';
import { actionsFor, addressOf, type Filter, INCIDENTS } from './filter.ts';
import { FilterForm } from './filter-form.tsx';
import { IncidentTable } from './incident-table.tsx';

const STATUSES = ['open', 'replaying', 'resolved', 'discarded', 'all'];

interface Props {
  filter: Filter;
  propose: Propose;
}

export function IncidentList({ filter, cursor, propose }: Props & { cursor?: string }): ReactNode {
  const path = withQuery(INCIDENTS, { ...filter, cursor });
  const page = useLive<Page<Incident>>(path);
  const hrefOf = (status: string): string => addressOf({ ...filter, status });
  return (
    <Card
      title="One by one"
      aside={<StatusTabs words={STATUSES} current={filter.status ?? 'all'} hrefOf={hrefOf} />}
    >
      <FilterForm filter={filter} />
      <Loaded query={page}>
        {({ items, nextCursor }) => (
          <>
            {items.length === 0 ? (
              <Empty title={`No ${filter.status ?? ''} incidents match`}>
                Try another status, or a wider filter.
              </Empty>
            ) : (
              <Selectable key={path} incidents={items} filter={filter} propose={propose} />
            )}
            <Paging nextCursor={nextCursor} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Selectable({ incidents, filter, propose }: Props & { incidents: Incident[] }): ReactNode {
  const total = useLive<{ count: number }>(withQuery(`${INCIDENTS}/count`, filter)).data?.count;
  const [ticked, setTicked] = useState<number[]>([]);
  // Only what is in sight counts as selected.
  const selected = incidents.filter(({ id }) => ticked.includes(id));
  const ids = selected.map(({ id }) => id);
  const canAct = actionsFor(filter.status).length > 0;
  const tooOld = (ids.length > 0 ? selected : incidents).some((one) => one.reason === 'too_old');

  const checkboxOf = ({ id }: Incident): ReactNode => (
    <input
      type="checkbox"
      aria-label={`Select incident ${id}`}
      checked={ids.includes(id)}
      onChange={({ target }) =>
        setTicked(target.checked ? [...ids, id] : ids.filter((one) => one !== id))
      }
    />
  );
  return (
    <>
      <div className="toolbar">
        {canAct && (
          <label className="check">
            <input
              type="checkbox"
              checked={ids.length === incidents.length}
              onChange={({ target }) =>
                setTicked(target.checked ? incidents.map(({ id }) => id) : [])
              }
            />
            Select this page
          </label>
        )}
        <span className="muted">{total !== undefined && `${number(total)} in all`}</span>
        <ActionButtons
          status={filter.status}
          suffix={ids.length > 0 ? `${ids.length} selected` : 'all'}
          filter={ids.length > 0 ? { ids } : filter}
          tooOld={tooOld}
          propose={propose}
        />
      </div>
      <IncidentTable incidents={incidents} checkboxOf={canAct ? checkboxOf : undefined} />
    </>
  );
}
