/**
 * A rule that is called without `yield*` silently does nothing. Giving generators a `then` makes
 * the linter's `no-floating-promises` catch that. Its message will say "await": read "yield*".
 */
// oxlint-disable-next-line no-unused-vars -- a merged interface must repeat its type parameters
interface Generator<T, TReturn, TNext> {
  then(resolve: (value: never) => void, reject: (reason: never) => void): void;
}
