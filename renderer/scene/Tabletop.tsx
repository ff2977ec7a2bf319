import { Canvas } from '@react-three/fiber';
import {
  Component,
  type CSSProperties,
  type ReactNode,
  useCallback,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';
import { ACESFilmicToneMapping, NoToneMapping } from 'three';
import type { TabletopProps } from './contract.ts';
import { detectQuality, hasWebGl } from './quality.ts';
import { Staging } from './Staging.tsx';
import type { Stage } from './stage.ts';
import { ROOM_COLOUR } from './themes.ts';

const RETRY_MILLISECONDS = 2000;
const FILL: CSSProperties = { position: 'absolute', inset: 0, width: '100%', height: '100%' };
const ROOM: CSSProperties = {
  position: 'relative',
  width: '100%',
  height: '100%',
  overflow: 'hidden',
  background: ROOM_COLOUR,
  touchAction: 'none',
};
const NOTICE: CSSProperties = { ...FILL, display: 'grid', placeContent: 'center', margin: 0 };

const TROUBLES = {
  lost: 'The graphics were interrupted. Nothing is lost, and the table will be back in a moment.',
  missing: 'The table needs WebGL 2, which is not available. Nothing is lost. Trying again…',
  failed: 'The table could not be drawn. Nothing is lost. Trying again…',
};
type Trouble = keyof typeof TROUBLES;

class Boundary extends Component<{ onError: () => void; children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    this.props.onError();
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

/** The 3D table. It fills its parent, draws what it is given and reports gestures. */
export function Tabletop({ ref, ...table }: TabletopProps): ReactNode {
  const stageRef = useRef<Stage>(null);
  const overlayRef = useRef<HTMLCanvasElement>(null);
  const [trouble, setTrouble] = useState<Trouble | null>(() => (hasWebGl() ? null : 'missing'));
  const onLost = useCallback(() => setTrouble('lost'), []);
  const fine = table.quality === 'high';

  useEffect(() => {
    if (!trouble) return undefined;
    const timer = setInterval(() => setTrouble(hasWebGl() ? null : 'missing'), RETRY_MILLISECONDS);
    return () => clearInterval(timer);
  }, [trouble]);

  useImperativeHandle(
    ref,
    () => ({
      play: async (event, speed) => stageRef.current?.play(event, speed),
      skip: () => stageRef.current?.skip(),
      focus: (point) => stageRef.current?.focus(point),
      topDown: () => stageRef.current?.topDown(),
      resetView: () => stageRef.current?.resetView(),
      eyeOf: (pieceId) => stageRef.current?.eyeOf(pieceId),
      setFloor: (level) => stageRef.current?.setFloor(level),
      snapshot: (width) => stageRef.current?.snapshot(width) ?? '',
      project: (point) => stageRef.current?.project(point) ?? { x: 0, y: 0 },
    }),
    [],
  );

  return (
    <div style={ROOM} data-testid="table">
      {trouble ? (
        <p role="alert" style={NOTICE}>
          {TROUBLES[trouble]}
        </p>
      ) : (
        <Boundary key={table.quality} onError={() => setTrouble('failed')}>
          <Canvas
            style={FILL}
            frameloop="demand"
            shadows={fine ? 'percentage' : false}
            dpr={Math.min(devicePixelRatio, fine ? 2 : 1)}
            camera={{ manual: true }}
            gl={{
              alpha: false,
              // Smoothing edges doubles the time of a frame that is drawn in software.
              antialias: fine || detectQuality() === 'high',
              toneMappingExposure: 1.02,
              toneMapping: fine ? ACESFilmicToneMapping : NoToneMapping,
            }}
          >
            <Staging table={table} stageRef={stageRef} overlayRef={overlayRef} onLost={onLost} />
            {table.children}
          </Canvas>
          <canvas ref={overlayRef} style={{ ...FILL, pointerEvents: 'none' }} />
        </Boundary>
      )}
    </div>
  );
}
