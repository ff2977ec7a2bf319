import { useFrame, useThree } from '@react-three/fiber';
import { type RefObject, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { PerspectiveCamera } from 'three';
import type { Shot } from './camera.ts';
import type { TabletopProps } from './contract.ts';
import { listen } from './pointer.ts';
import { reportClosed } from './probe.ts';
import { Stage } from './stage.ts';

interface StagingProps {
  table: TabletopProps;
  stageRef: RefObject<Stage | null>;
  overlayRef: RefObject<HTMLCanvasElement | null>;
  onLost: () => void;
}

/** Keeps a stage on the canvas for as long as the board stays the same. */
export function Staging({ table, stageRef, overlayRef, onLost }: StagingProps): null {
  const { gl, scene, camera, size, invalidate } = useThree();
  const boardKey = useMemo(() => JSON.stringify(table.board), [table.board]);
  const { top, right, bottom, left } = table.inset ?? {};
  const latest = useRef({ table, size });
  /** An edit to the board leaves the camera where it was. */
  const kept = useRef<{ extent: string; shot: Shot }>(undefined);

  useLayoutEffect(() => {
    latest.current = { table, size };
  });

  useLayoutEffect(() => {
    const overlay = overlayRef.current?.getContext('2d', { willReadFrequently: true });
    if (!overlay || !(camera instanceof PerspectiveCamera)) return undefined;
    const { table: props, size: room } = latest.current;
    const extent = `${props.board.width} ${props.board.height}`;
    const stage = new Stage({ gl, scene, camera, overlay, invalidate: () => invalidate() }, props);
    stage.resize(room.width, room.height, props.inset);
    stage.open(kept.current?.extent === extent ? kept.current.shot : undefined);
    stageRef.current = stage;
    const stopListening = listen(gl.domElement, stage);
    return () => {
      kept.current = stage.viewpoint.opening ? undefined : { extent, shot: stage.rig.shot };
      if (stageRef.current === stage) stageRef.current = null;
      stopListening();
      stage.release();
    };
  }, [boardKey, gl, scene, camera, invalidate, overlayRef, stageRef]);

  useLayoutEffect(() => stageRef.current?.update(table), [table, stageRef]);

  useLayoutEffect(
    () => stageRef.current?.resize(size.width, size.height, { top, right, bottom, left }),
    [size.width, size.height, top, right, bottom, left, stageRef],
  );

  useEffect(() => {
    if (table.pictureUrl === undefined) return undefined;
    const picture = new Image();
    picture.onload = () => stageRef.current?.setPicture(picture);
    picture.src = table.pictureUrl;
    return () => {
      picture.onload = null;
    };
  }, [table.pictureUrl, boardKey, stageRef]);

  useEffect(() => {
    gl.domElement.addEventListener('webglcontextlost', onLost);
    return () => gl.domElement.removeEventListener('webglcontextlost', onLost);
  }, [gl, onLost]);

  useEffect(() => () => reportClosed(gl.info), [gl]);

  // A priority takes over the rendering, so that a frame can redraw the overlay alone.
  useFrame(() => stageRef.current?.frame(), 1);
  return null;
}
