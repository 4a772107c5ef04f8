import { useLocation, useSearch } from "wouter";

/** A query string of the values that are set. */
export function query(values: Record<string, string | undefined>): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : "";
}

/** The address of a run's page. */
export const runAddress = (id: string) => `/runs/${encodeURIComponent(id)}`;

/** The query of the address, where all of a page's state is kept so that a link brings it back. */
export function useQueryState(): [
  Partial<Record<string, string>>,
  (changes: Record<string, string>) => void,
] {
  const [, navigate] = useLocation();
  useSearch();
  const read = () =>
    Object.fromEntries([...new URLSearchParams(location.search)].filter(([, value]) => value));
  // The router's own path is decoded, which would spoil the id of a run that has a "%" in it.
  return [
    read(),
    (changes) => navigate(location.pathname + query({ ...read(), ...changes }), { replace: true }),
  ];
}
