import type { ReactElement } from 'react';
import type { Figure } from '../../../shared/figure.ts';
import type { Theme } from '../../../shared/looks.ts';
import { Portrait } from '../../miniatures/Portrait.tsx';
import { variables } from '../../ui/layout.tsx';
import styles from './campaigns.module.css';

/** A sky, its light, and two silhouettes in a 400 by 200 box: a far one and a near one. */
interface Backdrop {
  sky: string;
  lamp: string;
  far: string;
  near: string;
}

const BACKDROPS: Record<Theme, Backdrop> = {
  meadow: {
    sky: '#4f7396',
    lamp: '#ffe2a6',
    far: 'M0 120Q60 70 130 104T250 100l18-4V60h6v6h6v-6h6v6h6v-6h6v34Q350 84 400 110V200H0z',
    near: 'M0 150l14-2-10-2 16-50 16 50 8-34 14 44Q200 130 330 154l16-48 12 36 14-56 18 60 10 4V200H0z',
  },
  town: {
    sky: '#232c45',
    lamp: '#f2c98a',
    far: 'M0 90h26V62h30v40h18V74h24v34h30V80l12-44 12 44v30h34V84h40v26h28V94h36V70h26v36h30V58h34v40h20V200H0z',
    near: 'M0 70l30-22 34 22v30h30v62h40V96h16v4h-12v62h180v-50l26-20 26 20V84h30V200H0z',
  },
  harbour: {
    sky: '#2c4156',
    lamp: '#f5d5a4',
    far: 'M0 128h50V56H24v-6h110v6h-14v30h-2V56H58v72h130l-8-16h46V94h22V80h8v14h14v18h60l-10 16h80V200H0z',
    near: 'M0 112h56v24h34v28h60v-14h10v14h150v-26h40V60h-44v-6h94v6h-42v78h42V200H0z',
  },
  ship: {
    sky: '#243447',
    lamp: '#dfe8f2',
    far: 'M0 122h70V84h14V62h26V26h4v36h34v22h16v38h90v-20h60v20h86V200H0z',
    near: 'M0 100h48v28h30v4h250v-22h34V88h38V200H0zM78 136v26h58v-26zm62 0v26h58v-26zm62 0v26h58v-26zm62 0v26h60v-26z',
  },
  station: {
    sky: '#0d1b2a',
    lamp: '#7fd8f5',
    far: 'M0 0H400V200H0zM70 46v66l16 16h62V30H86zm88-16v98h72V30zm82 0v98h76l16-16V46l-16-16z',
    near: 'M0 0H400V200H0zM50 12 22 44v96l30 26h296l30-26V44L350 12z',
  },
  underhive: {
    sky: '#2a1a14',
    lamp: '#f59b45',
    far: 'M40 0h22v70h70V0h14v70h70V0h10v96h110V0h30v200H0V110h40zM62 78v60h70V78zm84 0v60h70V78zm80 26v34h110v-34z',
    near: 'M0 0h26v30h300q24 0 24 24v80h22V0h28V200H0zM26 40v100h40v24h236v-30h38V56q0-16-16-16z',
  },
};

const MOST_FIGURES = 5;
const FIGURE_SIZE = 180;

/** Figures standing in a place. */
export function Illustration({
  theme,
  figures,
}: {
  theme: Theme;
  figures: Figure[];
}): ReactElement {
  const { sky, lamp, far, near } = BACKDROPS[theme];
  const cast = figures.slice(0, MOST_FIGURES);
  return (
    <div
      className={styles.picture}
      style={variables({ '--sky': sky, '--lamp': lamp, '--cast': cast.length })}
    >
      <svg
        viewBox="0 0 400 200"
        preserveAspectRatio="xMidYMax slice"
        fillRule="evenodd"
        aria-hidden
      >
        <path d={far} fill="#0c0e14" opacity={0.45} />
        <path d={near} fill="#0c0d10" opacity={0.88} />
      </svg>
      {cast.map((figure, index) => (
        <span
          key={index}
          style={variables({ '--at': `${5 + (90 * (index + 0.5)) / cast.length}%` })}
        >
          <Portrait figure={figure} size={FIGURE_SIZE} />
        </span>
      ))}
    </div>
  );
}
