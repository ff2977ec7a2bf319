import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Query } from '../state/query.ts';
import { Button, LinkButton } from './Button.tsx';
import { Empty, Loading } from './layout.tsx';

interface AwaitProps<Data> {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data once it has come, and otherwise that it is loading or why it failed. */
export function Await<Data>({ query, children }: AwaitProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <Empty icon={TriangleAlert} title="This could not be loaded" text={query.error}>
      <Button onClick={query.reload}>Try again</Button>
      <LinkButton href="#/">Home</LinkButton>
    </Empty>
  );
}
