import { useEffect, useState } from 'react';
import type { Figure } from '../../shared/figure.ts';
import type { PaintedMesh } from './clay.ts';
import { figureMesh } from './figure-geometry.ts';
import { loadMesh } from './mesh-source.ts';

/** The recipe's mesh, and then the player's own as soon as it has loaded. */
export function useMesh(figure: Figure): PaintedMesh {
  const key = JSON.stringify(figure);
  const [own, setOwn] = useState<{ key: string; mesh: PaintedMesh }>();
  const loaded = own?.key === key ? own.mesh : undefined;
  useEffect(() => {
    if (!figure.mesh || loaded) return;
    let wanted = true;
    loadMesh(figure).then((mesh) => {
      if (wanted) setOwn({ key, mesh });
    }, reportError);
    return () => {
      wanted = false;
    };
  }, [figure, key, loaded]);
  return loaded ?? figureMesh(figure);
}
