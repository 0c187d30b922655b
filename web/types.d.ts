/** Made by cover.js. */
declare var cover: {
  translate(id: string, language?: string): string;
  progress(id: string, share: number): void;
  lift(): void;
  fail(id: string, detail?: string): void;
};

/** Set by the browser tests, for `app/test-hook.js`. */
declare var screenWatcher: ((texts: object[]) => void) | undefined;

/** Made by wasm-bindgen. */
declare module "*/tablut.js" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function play(host: object): void;
}

/** Made by wasm-bindgen, of `crates/worker`. */
declare module "*/engine.js" {
  export function missingNetwork(request: string): string | undefined;
  export function supplyNetwork(request: string, bytes: Uint8Array): void;
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function answer(request: string): string;
}
