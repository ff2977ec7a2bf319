import type { z } from 'zod';

/** A method's input is checked on arrival. Its output comes from our own code and is only typed. */
export interface Method<Schema extends z.ZodType, Out> {
  input: Schema;
  /** Never set: it carries the type. */
  output?: Out;
}

export function returning<Out>(): <Schema extends z.ZodType>(input: Schema) => Method<Schema, Out> {
  return (input) => ({ input });
}
