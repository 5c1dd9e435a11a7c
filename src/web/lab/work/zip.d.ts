// The part of zip.js that needs no worker and no WebAssembly.
declare module "@zip.js/zip.js/lib/zip-core-native.js" {
  export * from "@zip.js/zip.js";
}
