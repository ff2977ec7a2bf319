import { ArrowLeft, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Tone } from '../../shared/scene.ts';
import { LinkButton } from './Button.tsx';
import styles from './layout.module.css';

interface Parent {
  children?: ReactNode;
}

/** Custom properties for a `style` attribute. */
export function variables(values: Record<`--${string}`, string | number>): CSSProperties {
  return values;
}

interface PageProps extends Parent {
  title: string;
  /** Where the link at the top left leads. Home, unless it is given. */
  back?: { href: string; label: string };
  actions?: ReactNode;
  /** Gives the children the whole window below the header, in place of a centred column. */
  full?: boolean;
}

/** The frame of a screen. */
export function Page({ title, back, actions, full, children }: PageProps): ReactElement {
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <LinkButton variant="quiet" icon={ArrowLeft} href={back?.href ?? '#/'}>
          {back?.label ?? 'Home'}
        </LinkButton>
        <h1>{title}</h1>
        {actions}
      </header>
      <main className={styles.main} tabIndex={0} style={{ outline: 'none' }}>
        {full ? children : <div className={styles.column}>{children}</div>}
      </main>
    </div>
  );
}

export function Panel(props: Parent & { title?: string; actions?: ReactNode }): ReactElement {
  return (
    <section className={styles.panel} aria-label={props.title}>
      {props.title && (
        <Row spread>
          <h2>{props.title}</h2>
          {props.actions && <Row>{props.actions}</Row>}
        </Row>
      )}
      {props.children}
    </section>
  );
}

export function Row({ spread, children }: Parent & { spread?: boolean }): ReactElement {
  return (
    <div className={styles.row} data-spread={spread}>
      {children}
    </div>
  );
}

export function Stack({ children }: Parent): ReactElement {
  return <div className={styles.stack}>{children}</div>;
}

/** As many equal columns as fit, each at least `least` rem wide. */
export function Columns({ least = 18, children }: Parent & { least?: number }): ReactElement {
  return (
    <div className={styles.columns} style={variables({ '--least': `${least}rem` })}>
      {children}
    </div>
  );
}

export function Muted({ children }: Parent): ReactElement {
  return <p className={styles.muted}>{children}</p>;
}

export function Badge({ tone = 'neutral', children }: Parent & { tone?: Tone }): ReactElement {
  return (
    <span className={styles.badge} data-tone={tone}>
      {children}
    </span>
  );
}

interface EmptyProps extends Parent {
  icon: LucideIcon;
  title: string;
  /** What to do next. The children are the buttons that do it. */
  text: string;
}

export function Empty({ icon: Icon, title, text, children }: EmptyProps): ReactElement {
  return (
    <div className={styles.empty}>
      <Icon aria-hidden />
      <h2>{title}</h2>
      <p>{text}</p>
      {children && <Row>{children}</Row>}
    </div>
  );
}

export function Spinner(): ReactElement {
  return <LoaderCircle className={styles.spin} aria-hidden />;
}

export function Loading({ text = 'Loading' }: { text?: string }): ReactElement {
  return (
    <div className={styles.empty} role="status">
      <Spinner />
      <p>{text}…</p>
    </div>
  );
}

/** A table whose children are its rows. */
export function Table({ headings, children }: Parent & { headings: string[] }): ReactElement {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
