import { useMemo, useSyncExternalStore } from 'react';

/** `#/battle/abc?guide` has the name `battle`, the args `['abc']` and the query `guide`. */
export interface Route {
  name: string;
  args: string[];
  query: URLSearchParams;
}

export function hrefOf(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}

export function go(href: string): void {
  location.hash = href;
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => {
    const [path = '', query] = hash.replace(/^#\/?/, '').split('?');
    const [name = '', ...args] = path.split('/').map(decode);
    return { name, args, query: new URLSearchParams(query) };
  }, [hash]);
}
