import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/layout.tsx';
import { messageOf } from '../ui/toasts.tsx';

/** Catches a fault in drawing a screen. All state is in the store, so drawing afresh recovers. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <Empty
        icon={TriangleAlert}
        title="This screen ran into a fault"
        text={`Nothing is lost: every move is saved as it is made. The fault was: ${this.state.fault}`}
      >
        <Button variant="primary" onClick={() => this.setState({ fault: undefined })}>
          Try again
        </Button>
        <LinkButton href="#/">Home</LinkButton>
      </Empty>
    );
  }
}
