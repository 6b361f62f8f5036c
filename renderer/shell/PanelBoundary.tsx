import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../../runtime/brain/format/problems.js';
import { EmptyState } from '../ui/EmptyState.js';

/** Keeps a fault in one panel from taking down the editor, and unsaved work with it. */
export class PanelBoundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    const { fault } = this.state;
    if (fault === undefined) return this.props.children;
    return (
      <EmptyState
        icon={TriangleAlert}
        text={`This panel failed, but the project is unharmed. ${fault}`}
      >
        <button className="button" onClick={() => this.setState({ fault: undefined })}>
          Try again
        </button>
      </EmptyState>
    );
  }
}
