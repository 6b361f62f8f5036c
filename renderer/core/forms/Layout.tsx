/** The inspector's building blocks. */
import clsx from 'clsx';
import { ChevronRight, Trash2, X } from 'lucide-react';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { startsWith } from '../../../schemas/format/paths.js';
import { IconButton } from '../../ui/Buttons.js';
import { FixButtons } from '../declarations/FixButtons.js';
import { useDerived, useEditor } from '../editor/hooks.js';
import { offeringHelp } from './help.js';
import { OverrideMark } from './VariantControls.js';

/** The problems at a path or, unless `isExact`, anywhere under it. */
export function ProblemsAt({
  path,
  isExact,
  isErrorsOnly,
}: {
  path: Path;
  isExact?: boolean;
  isErrorsOnly?: boolean;
}): ReactNode {
  return useDerived()
    .problems.filter(
      (problem) =>
        startsWith(problem.path, path) &&
        (!isExact || problem.path.length === path.length) &&
        (!isErrorsOnly || problem.severity === 'error'),
    )
    .map((problem, index) => (
      <div key={index} className={clsx('field-error stored', problem.severity)}>
        {problem.message}
        <FixButtons problem={problem} />
      </div>
    ));
}

interface RowProps {
  label: string;
  help?: string;
  /** Where its value is, to show that value's problems. */
  path?: Path;
  /** Its value is a number, which a variant may change. */
  isNumber?: boolean;
  /** Its control goes under the label, for choices that are too long to stand beside it. */
  isWide?: boolean;
  children: ReactNode;
}

/** Lets a name such as `enemies.lastSeen` wrap between its words. */
function breakable(label: string): ReactNode {
  return label.split(/(?<=[._(])|(?<=\p{Ll})(?=\p{Lu})/u).map((word, index) => (
    <Fragment key={index}>
      {index > 0 && <wbr />}
      {word}
    </Fragment>
  ));
}

export function Row({ label, help, path, isNumber, isWide, children }: RowProps): ReactElement {
  const editor = useEditor();
  return (
    <div className={clsx('row', { wide: isWide })} {...offeringHelp(editor, label, help)}>
      <span title={help}>{breakable(label)}</span>
      {children}
      {path && isNumber && <OverrideMark label={label} path={path} />}
      {path && <ProblemsAt path={path} />}
    </div>
  );
}

export function Section({
  title,
  help,
  color,
  children,
}: {
  title: string;
  help?: string;
  color?: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <section className="form" role="group" aria-label={title}>
      <h3 className="caption" style={{ color }}>
        {title}
      </h3>
      {help && <p className="muted">{help}</p>}
      {children}
    </section>
  );
}

/** One item of a list, such as a curve or a transition. */
export function Item({
  title,
  onRemove,
  children,
}: {
  title: string;
  onRemove: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="form item" role="group" aria-label={title}>
      <header>
        <b>{title}</b>
        <IconButton icon={X} label={`Remove ${title}`} onClick={onRemove} />
      </header>
      {children}
    </div>
  );
}

export function More({
  title,
  isOpen,
  children,
}: {
  title: string;
  /** At first. */ isOpen?: boolean;
  children: ReactNode;
}): ReactElement {
  const [startsOpen] = useState(isOpen);
  return (
    <details className="more" open={startsOpen}>
      <summary>
        <ChevronRight size={13} />
        {title}
      </summary>
      <div className="form">{children}</div>
    </details>
  );
}

export function DeleteButton({
  children,
  onClick,
}: {
  children: ReactNode;
  onClick: () => void;
}): ReactElement {
  return (
    <button className="button danger" onClick={onClick}>
      <Trash2 size={13} />
      {children}
    </button>
  );
}
