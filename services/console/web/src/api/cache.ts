import {
  MutationCache,
  QueryCache,
  QueryClient,
  type UseQueryResult,
  useQuery,
} from '@tanstack/react-query';
import { call, Refusal } from './call.ts';

export const SESSION = '/session';

export const cache: QueryClient = new QueryClient({
  // Polling is the retry. And a browser that believes itself offline still reaches loopback.
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({
    onError: noticeSignOut,
    onSettled: () => void cache.invalidateQueries(),
  }),
});

function noticeSignOut(error: Error): void {
  if (error instanceof Refusal && error.status === 401) setSignedIn(false);
}

export function setSignedIn(signedIn: boolean): void {
  cache.setQueryData([SESSION], { signedIn });
  cache.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== SESSION });
}

/** What a path answers, asked again and again while the page is visible. Null for a 404. */
export function useLive<Answer>(
  path: string,
  everyMs: number | false = 2000,
): UseQueryResult<Answer | null> {
  return useQuery({
    queryKey: [path],
    refetchInterval: everyMs,
    queryFn: () =>
      call<Answer>('GET', path).catch((error) => {
        if (error instanceof Refusal && error.status === 404) return null;
        throw error;
      }),
  });
}
