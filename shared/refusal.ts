/** Bad input, with its cause in one plain sentence. Any other error is a fault of ours. */
export class Refusal extends Error {}
