// Convolutions with the processor's vector instructions, which Pyodide's NumPy does not use.
// wordsquare/pictures/network.py says what the layers are.
import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm/dist/base.js";
import { fusedConv2DConfig } from "@tensorflow/tfjs-backend-wasm/dist/kernels/FusedConv2D.js";
import { env, fused, registerKernel, setBackend, tensor, tidy } from "@tensorflow/tfjs-core";

/** @typedef {import("pyodide/ffi").PyBuffer} Floats A contiguous NumPy array. */
/** @typedef {import("@tensorflow/tfjs-core").Tensor4D} Tensor */
/** @typedef {Record<"down" | "across" | "above" | "beside" | "dilation", number>} Steps */

/** @param {string} folder Where the kernels are. */
export async function start(folder) {
  registerKernel(fusedConv2DConfig);
  env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  setWasmPaths(folder, true); // which does not mind a server's wrong content type
  if (!(await setBackend("wasm"))) throw new Error("The kernels could not be started");
  return { Network };
}

class Network {
  /** @type {((x: Tensor) => Tensor)[]} */
  #layers = [];

  /** @param {Steps & {weights: Floats, bias: Floats, is_rectified: boolean}} layer */
  add({ weights, bias, down, across, above, beside, dilation, is_rectified }) {
    const [filter, biases] = [copyOf(weights), copyOf(bias)];
    this.#layers.push((x) =>
      fused.conv2d({
        x,
        filter,
        bias: biases,
        strides: [down, across],
        pad: [
          [0, 0],
          [above, above],
          [beside, beside],
          [0, 0],
        ],
        dilations: dilation,
        activation: is_rectified ? "relu" : "linear",
      }),
    );
  }

  /** @param {Floats} values */
  run(values) {
    const result = tidy(() => this.#layers.reduce((x, layer) => layer(x), copyOf(values)));
    const scores = result.dataSync();
    result.dispose();
    return { shape: result.shape, scores };
  }
}

/** @param {Floats} array */
function copyOf(array) {
  const view = array.getBuffer("f32");
  const copy = tensor(/** @type {Float32Array} */ (view.data), view.shape);
  view.release();
  return /** @type {Tensor} */ (copy);
}
