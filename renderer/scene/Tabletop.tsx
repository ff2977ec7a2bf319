import { Canvas } from '@react-three/fiber';
import type { ReactNode } from 'react';
import type { TabletopProps } from './contract.ts';

/** The 3D table. It fills its parent, draws what it is given and reports gestures. */
export function Tabletop({ children }: TabletopProps): ReactNode {
  return (
    <Canvas frameloop="demand" data-testid="table">
      {children}
    </Canvas>
  );
}
