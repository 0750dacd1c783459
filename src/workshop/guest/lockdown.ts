// The checks and the student's code share the built-in objects, such as `Array.prototype`. If the student could change
// those objects, he could make a failing check pass. So they are frozen before any of his code runs.

/** These built-ins would let two runs of the same code give different results. */
const REMOVED = ['Date', 'WeakRef', 'FinalizationRegistry'];

/**
 * JavaScript refuses `object.name = value` if a frozen prototype has `name`. Ordinary code does that, as in
 * `this.name = 'MyError'`. This function replaces each property with a setter that puts the value on the object itself.
 */
function allowOverrides(prototype: object): void {
  for (const [key, { value, writable }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (!writable) continue;
    Object.defineProperty(prototype, key, {
      get: Object.assign(() => value, { value }),
      set(this: object, own: unknown) {
        Object.defineProperty(this, key, { value: own, writable: true, enumerable: true, configurable: true });
      },
    });
  }
}

/** Freezes every built-in object. */
export function lockDown(): void {
  for (const name of REMOVED) Reflect.deleteProperty(globalThis, name);
  for (const { prototype } of [Object, Error, RangeError, TypeError]) allowOverrides(prototype);
  // No global name leads to the prototypes of these objects.
  const iterators = [[].values(), ''[Symbol.iterator](), new Map().keys(), new Set().keys(), ''.matchAll(/./g)];
  const { Iterator } = globalThis as unknown as { Iterator: { from(next: object): { drop(count: number): object } } };
  const helpers = [Iterator.from({ next() {} }), Iterator.from([]).drop(0)];
  const functions = [function* () {}, async () => {}, async function* () {}];
  // A Set's loop also visits the items that are added while it runs.
  const found = new Set<unknown>([globalThis, ...iterators, ...helpers, ...functions]);
  for (const object of found) {
    if (Object(object) !== object) continue;
    Object.freeze(object);
    found.add(Object.getPrototypeOf(object));
    for (const key of Reflect.ownKeys(object as object)) {
      const { value, get, set } = Object.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
      found.add(value).add(get).add(set);
    }
  }
}
