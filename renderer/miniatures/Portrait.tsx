import { type ReactElement, useEffect, useState } from 'react';
import type { Figure } from '../../shared/figure.ts';
import { portrait } from './portrait.ts';

interface PortraitProps {
  figure: Figure;
  /** Width and height in CSS pixels. */
  size?: number;
  className?: string;
}

/** Decorative: the name that goes with it is always written beside it. */
export function Portrait({ figure, size = 64, className }: PortraitProps): ReactElement {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    portrait(figure, size * Math.max(1.5, devicePixelRatio), signal).then(
      (url) => (signal.aborted ? undefined : setSource(url)),
      (error: unknown) => (signal.aborted ? undefined : reportError(error)),
    );
    return () => wanted.abort();
  }, [figure, size]);
  const style = { display: 'inline-block', flex: 'none', width: size, height: size };
  if (!source) return <span className={className} style={style} />;
  return <img className={className} style={style} src={source} alt="" draggable={false} />;
}
