type Method = (...args: never[]) => Promise<unknown>;
type MethodOf<Part> = { [Name in keyof Part]: Part[Name] extends Method ? Name : never }[keyof Part];

/** A part whose code is loaded on first use, so that whoever never uses it does not pay for it. */
export class Lazy<Part> {
  /** Set once it has loaded. */
  loaded: Part | undefined;
  /** Set once it has been asked for. */
  loading: Promise<Part> | undefined;
  readonly #make: () => Promise<Part>;

  constructor(make: () => Promise<Part>) {
    this.#make = make;
  }

  load(): Promise<Part> {
    this.loading ??= this.#make().then(
      (part) => (this.loaded = part),
      (error) => {
        // The cause may pass, as a lack of file descriptors does.
        this.loading = undefined;
        throw error;
      },
    );
    return this.loading;
  }

  /** Calls `action` with the part, at once if that has loaded. */
  use<T>(action: (part: Part) => Promise<T>): Promise<T> {
    return this.loaded ? action(this.loaded) : this.load().then(action);
  }

  /** These async methods of the part, each of which loads it. */
  methods<Name extends MethodOf<Part>>(...names: Name[]): Pick<Part, Name> {
    const method =
      (name: Name): Method =>
      (...args) =>
        this.use((part) => (part[name] as Method)(...args));
    return Object.fromEntries(names.map((name) => [name, method(name)])) as Pick<Part, Name>;
  }
}
