import type { Incident } from '@waybill/messaging';
import type { ReactNode } from 'react';
import { type Page, withQuery } from '../api/call.ts';
import { useLive } from '../api/reading.ts';
import { useDraft } from '../parts/form.tsx';
import { Paged } from '../parts/paging.tsx';
import { StatusTabs } from '../parts/tabs.tsx';
import { Card, Empty } from '../parts/view.tsx';
import { number } from '../words.ts';
import { ActionButtons, type Propose } from './actions.tsx';
import { actionsFor, addressOf, type Filter, INCIDENTS } from './filter.ts';
import { FilterForm, withDraft } from './filter-form.tsx';
import { IncidentTable } from './incident-table.tsx';
import { useSelection } from './selection.ts';

const STATUSES = ['open', 'replaying', 'resolved', 'discarded', 'all'];

interface Props {
  filter: Filter;
  cursor: string | undefined;
  propose: Propose;
}

export function IncidentList(props: Props): ReactNode {
  const { filter } = props;
  const draft = useDraft(addressOf(filter));
  const hrefOf = (status: string): string => addressOf({ ...withDraft(filter, draft), status });
  return (
    <Card
      title="One by one"
      aside={<StatusTabs words={STATUSES} current={filter.status ?? 'all'} hrefOf={hrefOf} />}
    >
      <FilterForm filter={filter} draft={draft} />
      <Matches key={addressOf(filter)} {...props} />
    </Card>
  );
}

/** It stays from page to page, and so do its ticks. Another filter starts it afresh. */
function Matches({ filter, cursor, propose }: Props): ReactNode {
  const page = useLive<Page<Incident>>(withQuery(INCIDENTS, { ...filter, cursor }));
  const total = useLive<{ count: number }>(withQuery(`${INCIDENTS}/count`, filter)).current?.count;
  const { selected, clear, checkboxFor } = useSelection();
  const canAct = actionsFor(filter.status).length > 0;
  const isReplayable = ({ replayable }: Incident): boolean => replayable;
  const isOnlyPage = !cursor && !page.last?.nextCursor;

  const buttons = (items: Incident[]): ReactNode =>
    selected.length > 0 ? (
      <ActionButtons
        status={filter.status}
        canReplay={selected.some(isReplayable)}
        suffix={`${number(selected.length)} selected`}
        filter={{ ids: selected.map(({ id }) => id) }}
        onDone={clear}
        propose={propose}
      />
    ) : (
      <ActionButtons
        status={filter.status}
        canReplay={!isOnlyPage || items.some(isReplayable)}
        suffix="all"
        filter={filter}
        propose={propose}
      />
    );
  const empty = (
    <Empty title={`No ${filter.status ?? ''} incidents match`}>
      Try another status, or a wider filter.
    </Empty>
  );
  return (
    <Paged reading={page} empty={empty}>
      {(items) => (
        <>
          <div className="toolbar">
            {canAct && (
              <label className="check">
                <input {...checkboxFor(items)} />
                Select this page
              </label>
            )}
            <span className="muted">{total !== undefined && `${number(total)} in all`}</span>
            {selected.length > 0 && (
              <button type="button" onClick={clear}>
                Select none
              </button>
            )}
            {buttons(items)}
          </div>
          <IncidentTable
            incidents={items}
            checkboxOf={(one) =>
              canAct && <input {...checkboxFor([one])} aria-label={`Select incident ${one.id}`} />
            }
          />
        </>
      )}
    </Paged>
  );
}
