import { useEffect, useMemo } from 'react';
import type { BufferGeometry } from 'three';
import type { Figure } from '../../shared/figure.ts';
import { geometryOf } from './figure-geometry.ts';
import { useMesh } from './use-mesh.ts';

/** The figure's geometry, from the player's own mesh if it has one. The hook disposes it. */
export function useFigureGeometry(figure: Figure): BufferGeometry {
  const mesh = useMesh(figure);
  const geometry = useMemo(() => geometryOf(mesh), [mesh]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return geometry;
}
