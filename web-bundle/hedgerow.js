import { fetchForGame, show } from './language.js';
import { openFile, svgOf, textOf } from './open.js';
import { loadSynth } from './speaker.js';
import * as import1 from "./language.js"
/**
* The hash of the maze that a code names, for checking the catalogue of codes in a browser.
* @param {string} code
* @returns {string}
*/
export function fingerprint(code) {
let deferred3_0;
let deferred3_1;
try {
const ptr0 = passStringToWasm0(code, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len0 = WASM_VECTOR_LEN;
const ret = wasm.fingerprint(ptr0, len0);
var ptr2 = ret[0];
var len2 = ret[1];
if (ret[3]) {
ptr2 = 0; len2 = 0;
throw takeFromExternrefTable0(ret[2]);
}
deferred3_0 = ptr2;
deferred3_1 = len2;
return getStringFromWasm0(ptr2, len2);
} finally {
wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
}
}
/**
* Starts the game in index.html, with one language's table and the tags that `language.js` found.
* @param {string} table
* @param {string} of_the_browser
* @param {string | null} [forced]
*/
export function start(table, of_the_browser, forced) {
let ptr0, len0, ptr1, len1, ptr2, len2;
try {
ptr0 = passStringToWasm0(table, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
len0 = WASM_VECTOR_LEN;
ptr1 = passStringToWasm0(of_the_browser, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
len1 = WASM_VECTOR_LEN;
ptr2 = isLikeNone(forced) ? 0 : passStringToWasm0(forced, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
len2 = WASM_VECTOR_LEN;
} catch (e) {
if (ptr2) { wasm.__wbindgen_free(ptr2, len2 * 1, 1); }
if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
throw e;
}
const ret = wasm.start(ptr0, len0, ptr1, len1, ptr2, len2);
if (ret[1]) {
throw takeFromExternrefTable0(ret[0]);
}
}
/**
* Where the player was last drawn: x and y in the maze, then on the screen, and then the pixels to
* a cell, the way that they face, their cell, and the quarter turns from the screen to the ground.
* Tests steer by it.
* @returns {Float32Array}
*/
export function whereabouts() {
const ret = wasm.whereabouts();
var v1 = getArrayF32FromWasm0(ret[0], ret[1]).slice();
wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
return v1;
}
function __wbg_get_imports() {
const import0 = {
__proto__: null,
__wbg_Error_0000000000000133: function(arg0, arg1) {
const ret = Error(getStringFromWasm0(arg0, arg1));
return ret;
},
__wbg___wbindgen_debug_string_0000000000000206: function(arg0, arg1) {
const ret = debugString(arg1);
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg___wbindgen_is_falsy_0000000000000070: function(arg0) {
const ret = !arg0;
return ret;
},
__wbg___wbindgen_is_function_0000000000000204: function(arg0) {
const ret = typeof(arg0) === 'function';
return ret;
},
__wbg___wbindgen_is_object_0000000000000203: function(arg0) {
const val = arg0;
const ret = typeof(val) === 'object' && val !== null;
return ret;
},
__wbg___wbindgen_is_undefined_0000000000000205: function(arg0) {
const ret = arg0 === undefined;
return ret;
},
__wbg___wbindgen_jsval_eq_0000000000000059: function(arg0, arg1) {
const ret = arg0 === arg1;
return ret;
},
__wbg___wbindgen_number_get_0000000000000062: function(arg0, arg1) {
const obj = arg1;
const ret = typeof(obj) === 'number' ? obj : undefined;
getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
},
__wbg___wbindgen_string_get_0000000000000201: function(arg0, arg1) {
const obj = arg1;
const ret = typeof(obj) === 'string' ? obj : undefined;
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg___wbindgen_throw_0000000000000202: function(arg0, arg1) {
throw new Error(getStringFromWasm0(arg0, arg1));
},
__wbg__wbg_cb_unref_0000000000000005: function(arg0) {
arg0._wbg_cb_unref();
},
__wbg_addColorStop_0000000000000231: function() { return handleError(function (arg0, arg1, arg2, arg3) {
arg0.addColorStop(arg1, getStringFromWasm0(arg2, arg3));
}, arguments); },
__wbg_addEventListener_0000000000000136: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4) {
arg0.addEventListener(getStringFromWasm0(arg1, arg2), arg3, arg4 !== 0);
}, arguments); },
__wbg_addEventListener_0000000000000232: function() { return handleError(function (arg0, arg1, arg2, arg3) {
arg0.addEventListener(getStringFromWasm0(arg1, arg2), arg3);
}, arguments); },
__wbg_altKey_0000000000000043: function(arg0) {
const ret = arg0.altKey;
return ret;
},
__wbg_angle_0000000000000049: function() { return handleError(function (arg0) {
const ret = arg0.angle;
return ret;
}, arguments); },
__wbg_appendChild_0000000000000218: function() { return handleError(function (arg0, arg1) {
const ret = arg0.appendChild(arg1);
return ret;
}, arguments); },
__wbg_append_0000000000000120: function() { return handleError(function (arg0, arg1, arg2) {
arg0.append(getStringFromWasm0(arg1, arg2));
}, arguments); },
__wbg_arc_0000000000000211: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4, arg5) {
arg0.arc(arg1, arg2, arg3, arg4, arg5);
}, arguments); },
__wbg_assign_0000000000000025: function() { return handleError(function (arg0, arg1, arg2) {
arg0.assign(getStringFromWasm0(arg1, arg2));
}, arguments); },
__wbg_axes_0000000000000060: function(arg0) {
const ret = arg0.axes;
return ret;
},
__wbg_backdrop_0000000000000072: function(arg0) {
const ret = arg0.backdrop;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_beginPath_0000000000000000: function(arg0) {
arg0.beginPath();
},
__wbg_beta_0000000000000050: function(arg0, arg1) {
const ret = arg1.beta;
getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
},
__wbg_button_0000000000000037: function(arg0) {
const ret = arg0.button;
return ret;
},
__wbg_buttons_0000000000000188: function(arg0) {
const ret = arg0.buttons;
return ret;
},
__wbg_call_0000000000000055: function() { return handleError(function (arg0, arg1) {
const ret = arg0.call(arg1);
return ret;
}, arguments); },
__wbg_call_0000000000000066: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.call(arg1, arg2);
return ret;
}, arguments); },
__wbg_childElementCount_0000000000000107: function(arg0) {
const ret = arg0.childElementCount;
return ret;
},
__wbg_children_0000000000000173: function(arg0) {
const ret = arg0.children;
return ret;
},
__wbg_classList_0000000000000152: function(arg0) {
const ret = arg0.classList;
return ret;
},
__wbg_clearRect_0000000000000080: function(arg0, arg1, arg2, arg3, arg4) {
arg0.clearRect(arg1, arg2, arg3, arg4);
},
__wbg_click_0000000000000033: function(arg0) {
arg0.click();
},
__wbg_clientX_0000000000000150: function(arg0) {
const ret = arg0.clientX;
return ret;
},
__wbg_clientY_0000000000000151: function(arg0) {
const ret = arg0.clientY;
return ret;
},
__wbg_clip_0000000000000087: function(arg0) {
arg0.clip();
},
__wbg_clipboard_0000000000000177: function(arg0) {
const ret = arg0.clipboard;
return ret;
},
__wbg_cloneNode_0000000000000095: function() { return handleError(function (arg0, arg1) {
const ret = arg0.cloneNode(arg1 !== 0);
return ret;
}, arguments); },
__wbg_closePath_0000000000000001: function(arg0) {
arg0.closePath();
},
__wbg_close_0000000000000031: function(arg0) {
arg0.close();
},
__wbg_close_0000000000000013: function() { return handleError(function (arg0) {
arg0.close();
}, arguments); },
__wbg_closest_0000000000000228: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.closest(getStringFromWasm0(arg1, arg2));
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
}, arguments); },
__wbg_code_0000000000000217: function(arg0, arg1) {
const ret = arg1.code;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_content_0000000000000093: function(arg0) {
const ret = arg0.content;
return ret;
},
__wbg_createElement_0000000000000215: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.createElement(getStringFromWasm0(arg1, arg2));
return ret;
}, arguments); },
__wbg_createLinearGradient_0000000000000187: function(arg0, arg1, arg2, arg3, arg4) {
const ret = arg0.createLinearGradient(arg1, arg2, arg3, arg4);
return ret;
},
__wbg_createObjectURL_0000000000000220: function() { return handleError(function (arg0, arg1) {
const ret = URL.createObjectURL(arg1);
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}, arguments); },
__wbg_createRadialGradient_0000000000000185: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4, arg5, arg6) {
const ret = arg0.createRadialGradient(arg1, arg2, arg3, arg4, arg5, arg6);
return ret;
}, arguments); },
__wbg_ctrlKey_0000000000000035: function(arg0) {
const ret = arg0.ctrlKey;
return ret;
},
__wbg_ctrlKey_0000000000000042: function(arg0) {
const ret = arg0.ctrlKey;
return ret;
},
__wbg_dataTransfer_0000000000000029: function(arg0) {
const ret = arg0.dataTransfer;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_data_0000000000000158: function(arg0) {
const ret = arg0.data;
return ret;
},
__wbg_decode_0000000000000017: function(arg0) {
const ret = arg0.decode();
return ret;
},
__wbg_deltaMode_0000000000000180: function(arg0) {
const ret = arg0.deltaMode;
return ret;
},
__wbg_deltaY_0000000000000179: function(arg0) {
const ret = arg0.deltaY;
return ret;
},
__wbg_detail_0000000000000032: function(arg0) {
const ret = arg0.detail;
return ret;
},
__wbg_devicePixelRatio_0000000000000088: function(arg0) {
const ret = arg0.devicePixelRatio;
return ret;
},
__wbg_documentElement_0000000000000121: function(arg0) {
const ret = arg0.documentElement;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_document_0000000000000149: function(arg0) {
const ret = arg0.document;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_drawImage_0000000000000186: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4, arg5) {
arg0.drawImage(arg1, arg2, arg3, arg4, arg5);
}, arguments); },
__wbg_drawImage_0000000000000021: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4, arg5) {
arg0.drawImage(arg1, arg2, arg3, arg4, arg5);
}, arguments); },
__wbg_drawImage_0000000000000085: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9) {
arg0.drawImage(arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9);
}, arguments); },
__wbg_elementFromPoint_0000000000000089: function(arg0, arg1, arg2) {
const ret = arg0.elementFromPoint(arg1, arg2);
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_ellipse_0000000000000212: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7) {
arg0.ellipse(arg1, arg2, arg3, arg4, arg5, arg6, arg7);
}, arguments); },
__wbg_error_0000000000000067: function(arg0) {
console.error(arg0);
},
__wbg_fetchForGame_0000000000000071: function() { return handleError(function (arg0, arg1) {
const ret = fetchForGame(getStringFromWasm0(arg0, arg1));
return ret;
}, arguments); },
__wbg_files_0000000000000030: function(arg0) {
const ret = arg0.files;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_files_0000000000000057: function(arg0) {
const ret = arg0.files;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_fillRect_0000000000000020: function(arg0, arg1, arg2, arg3, arg4) {
arg0.fillRect(arg1, arg2, arg3, arg4);
},
__wbg_fillText_0000000000000207: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4) {
arg0.fillText(getStringFromWasm0(arg1, arg2), arg3, arg4);
}, arguments); },
__wbg_fill_0000000000000128: function(arg0, arg1) {
arg0.fill(arg1);
},
__wbg_fill_0000000000000084: function(arg0) {
arg0.fill();
},
__wbg_firstElementChild_0000000000000226: function(arg0) {
const ret = arg0.firstElementChild;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_firstElementChild_0000000000000094: function(arg0) {
const ret = arg0.firstElementChild;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_focus_0000000000000137: function() { return handleError(function (arg0) {
arg0.focus();
}, arguments); },
__wbg_focus_0000000000000214: function() { return handleError(function (arg0) {
arg0.focus();
}, arguments); },
__wbg_gamma_0000000000000051: function(arg0, arg1) {
const ret = arg1.gamma;
getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
},
__wbg_getAttribute_0000000000000229: function(arg0, arg1, arg2, arg3) {
const ret = arg1.getAttribute(getStringFromWasm0(arg2, arg3));
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_getBoundingClientRect_0000000000000143: function(arg0) {
const ret = arg0.getBoundingClientRect();
return ret;
},
__wbg_getContext_0000000000000075: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.getContext(getStringFromWasm0(arg1, arg2));
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
}, arguments); },
__wbg_getDate_0000000000000172: function(arg0) {
const ret = arg0.getDate();
return ret;
},
__wbg_getElementById_0000000000000148: function(arg0, arg1, arg2) {
const ret = arg0.getElementById(getStringFromWasm0(arg1, arg2));
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_getElementsByClassName_0000000000000110: function(arg0, arg1, arg2) {
const ret = arg0.getElementsByClassName(getStringFromWasm0(arg1, arg2));
return ret;
},
__wbg_getFullYear_0000000000000170: function(arg0) {
const ret = arg0.getFullYear();
return ret;
},
__wbg_getGamepads_0000000000000114: function() { return handleError(function (arg0) {
const ret = arg0.getGamepads();
return ret;
}, arguments); },
__wbg_getItem_0000000000000181: function() { return handleError(function (arg0, arg1, arg2, arg3) {
const ret = arg1.getItem(getStringFromWasm0(arg2, arg3));
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}, arguments); },
__wbg_getMonth_0000000000000171: function(arg0) {
const ret = arg0.getMonth();
return ret;
},
__wbg_get_0000000000000200: function() { return handleError(function (arg0, arg1) {
const ret = Reflect.get(arg0, arg1);
return ret;
}, arguments); },
__wbg_get_0000000000000235: function(arg0, arg1) {
const ret = arg0[arg1 >>> 0];
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_get_0000000000000061: function(arg0, arg1) {
const ret = arg0[arg1 >>> 0];
return ret;
},
__wbg_get_unchecked_0000000000000191: function(arg0, arg1) {
const ret = arg0[arg1 >>> 0];
return ret;
},
__wbg_hash_0000000000000174: function() { return handleError(function (arg0, arg1) {
const ret = arg1.hash;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}, arguments); },
__wbg_height_0000000000000077: function(arg0) {
const ret = arg0.height;
return ret;
},
__wbg_height_0000000000000147: function(arg0) {
const ret = arg0.height;
return ret;
},
__wbg_hidden_0000000000000056: function(arg0) {
const ret = arg0.hidden;
return ret;
},
__wbg_history_0000000000000241: function() { return handleError(function (arg0) {
const ret = arg0.history;
return ret;
}, arguments); },
__wbg_href_0000000000000011: function(arg0, arg1) {
const ret = arg1.href;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_href_0000000000000230: function() { return handleError(function (arg0, arg1) {
const ret = arg1.href;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}, arguments); },
__wbg_instanceof_Blob_0000000000000024: function(arg0) {
let result;
try {
result = arg0 instanceof Blob;
} catch (_) {
result = false;
}
const ret = result;
return ret;
},
__wbg_instanceof_Element_0000000000000014: function(arg0) {
let result;
try {
result = arg0 instanceof Element;
} catch (_) {
result = false;
}
const ret = result;
return ret;
},
__wbg_instanceof_Error_0000000000000140: function(arg0) {
let result;
try {
result = arg0 instanceof Error;
} catch (_) {
result = false;
}
const ret = result;
return ret;
},
__wbg_instanceof_HtmlInputElement_0000000000000101: function(arg0) {
let result;
try {
result = arg0 instanceof HTMLInputElement;
} catch (_) {
result = false;
}
const ret = result;
return ret;
},
__wbg_instanceof_Window_0000000000000142: function(arg0) {
let result;
try {
result = arg0 instanceof Window;
} catch (_) {
result = false;
}
const ret = result;
return ret;
},
__wbg_isComposing_0000000000000045: function(arg0) {
const ret = arg0.isComposing;
return ret;
},
__wbg_isSecureContext_0000000000000216: function(arg0) {
const ret = arg0.isSecureContext;
return ret;
},
__wbg_is_0000000000000074: function(arg0, arg1) {
const ret = Object.is(arg0, arg1);
return ret;
},
__wbg_item_0000000000000233: function(arg0, arg1) {
const ret = arg0.item(arg1 >>> 0);
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_key_0000000000000044: function(arg0, arg1) {
const ret = arg1.key;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_lastElementChild_0000000000000155: function(arg0) {
const ret = arg0.lastElementChild;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_length_0000000000000111: function(arg0) {
const ret = arg0.length;
return ret;
},
__wbg_length_0000000000000115: function(arg0) {
const ret = arg0.length;
return ret;
},
__wbg_lineTo_0000000000000008: function(arg0, arg1, arg2) {
arg0.lineTo(arg1, arg2);
},
__wbg_loadSynth_0000000000000063: function() { return handleError(function (arg0) {
const ret = loadSynth(arg0);
return ret;
}, arguments); },
__wbg_localStorage_0000000000000176: function() { return handleError(function (arg0) {
const ret = arg0.localStorage;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
}, arguments); },
__wbg_location_0000000000000009: function(arg0) {
const ret = arg0.location;
return ret;
},
__wbg_matchMedia_0000000000000213: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.matchMedia(getStringFromWasm0(arg1, arg2));
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
}, arguments); },
__wbg_matches_0000000000000240: function(arg0) {
const ret = arg0.matches;
return ret;
},
__wbg_matches_0000000000000103: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.matches(getStringFromWasm0(arg1, arg2));
return ret;
}, arguments); },
__wbg_message_0000000000000141: function(arg0) {
const ret = arg0.message;
return ret;
},
__wbg_metaKey_0000000000000041: function(arg0) {
const ret = arg0.metaKey;
return ret;
},
__wbg_moveTo_0000000000000007: function(arg0, arg1, arg2) {
arg0.moveTo(arg1, arg2);
},
__wbg_name_0000000000000073: function(arg0, arg1) {
const ret = arg1.name;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_naturalHeight_0000000000000019: function(arg0) {
const ret = arg0.naturalHeight;
return ret;
},
__wbg_naturalWidth_0000000000000018: function(arg0) {
const ret = arg0.naturalWidth;
return ret;
},
__wbg_navigator_0000000000000113: function(arg0) {
const ret = arg0.navigator;
return ret;
},
__wbg_new_0_0000000000000169: function() {
const ret = new Date();
return ret;
},
__wbg_new_0000000000000106: function() { return handleError(function () {
const ret = new lAudioContext();
return ret;
}, arguments); },
__wbg_new_0000000000000064: function() {
const ret = new Array();
return ret;
},
__wbg_new_0000000000000023: function(arg0, arg1) {
try {
var state0 = {a: arg0, b: arg1};
var cb0 = (arg0, arg1) => {
const a = state0.a;
state0.a = 0;
try {
return wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___js_sys_579b0417523e583b___Function_fn_wasm_bindgen_cefa038927c4ab3e___JsValue_____wasm_bindgen_cefa038927c4ab3e___sys__Undefined___js_sys_579b0417523e583b___Function_fn_wasm_bindgen_cefa038927c4ab3e___JsValue_____wasm_bindgen_cefa038927c4ab3e___sys__Undefined_______true_(a, state0.b, arg0, arg1);
} finally {
state0.a = a;
}
};
const ret = new Promise(cb0);
return ret;
} finally {
state0.a = 0;
}
},
__wbg_new_0000000000000162: function() {
const ret = new Object();
return ret;
},
__wbg_new_0000000000000015: function() { return handleError(function () {
const ret = new Image();
return ret;
}, arguments); },
__wbg_new_0000000000000012: function() { return handleError(function (arg0, arg1) {
const ret = new WebSocket(getStringFromWasm0(arg0, arg1));
return ret;
}, arguments); },
__wbg_new_with_base_0000000000000010: function() { return handleError(function (arg0, arg1, arg2, arg3) {
const ret = new URL(getStringFromWasm0(arg0, arg1), getStringFromWasm0(arg2, arg3));
return ret;
}, arguments); },
__wbg_new_with_path_string_0000000000000127: function() { return handleError(function (arg0, arg1) {
const ret = new Path2D(getStringFromWasm0(arg0, arg1));
return ret;
}, arguments); },
__wbg_new_with_str_sequence_and_options_0000000000000165: function() { return handleError(function (arg0, arg1) {
const ret = new Blob(arg0, arg1);
return ret;
}, arguments); },
__wbg_new_with_u8_clamped_array_0000000000000123: function() { return handleError(function (arg0, arg1, arg2) {
const ret = new ImageData(getClampedArrayU8FromWasm0(arg0, arg1), arg2 >>> 0);
return ret;
}, arguments); },
__wbg_nextElementSibling_0000000000000154: function(arg0) {
const ret = arg0.nextElementSibling;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_note_0000000000000125: function(arg0, arg1) {
const ret = arg1.note;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_now_0000000000000112: function() {
const ret = Date.now();
return ret;
},
__wbg_of_0000000000000164: function(arg0) {
const ret = Array.of(arg0);
return ret;
},
__wbg_openFile_0000000000000027: function() { return handleError(function (arg0, arg1) {
const ret = openFile(arg0, arg1);
return ret;
}, arguments); },
__wbg_open_0000000000000244: function(arg0) {
const ret = arg0.open;
return ret;
},
__wbg_orientation_0000000000000048: function(arg0) {
const ret = arg0.orientation;
return ret;
},
__wbg_parcel_0000000000000126: function(arg0, arg1) {
const ret = arg1.parcel;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_persist_0000000000000236: function() { return handleError(function (arg0) {
const ret = arg0.persist();
return ret;
}, arguments); },
__wbg_persisted_0000000000000238: function() { return handleError(function (arg0) {
const ret = arg0.persisted();
return ret;
}, arguments); },
__wbg_pointerId_0000000000000038: function(arg0) {
const ret = arg0.pointerId;
return ret;
},
__wbg_pointerType_0000000000000219: function(arg0, arg1) {
const ret = arg1.pointerType;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_postMessage_0000000000000109: function() { return handleError(function (arg0, arg1) {
arg0.postMessage(arg1);
}, arguments); },
__wbg_pressed_0000000000000189: function(arg0) {
const ret = arg0.pressed;
return ret;
},
__wbg_preventDefault_0000000000000028: function(arg0) {
arg0.preventDefault();
},
__wbg_previousElementSibling_0000000000000224: function(arg0) {
const ret = arg0.previousElementSibling;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_pushState_0000000000000118: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4, arg5) {
arg0.pushState(arg1, getStringFromWasm0(arg2, arg3), arg4 === 0 ? undefined : getStringFromWasm0(arg4, arg5));
}, arguments); },
__wbg_push_0000000000000065: function(arg0, arg1) {
const ret = arg0.push(arg1);
return ret;
},
__wbg_putImageData_0000000000000124: function() { return handleError(function (arg0, arg1, arg2, arg3) {
arg0.putImageData(arg1, arg2, arg3);
}, arguments); },
__wbg_quadraticCurveTo_0000000000000122: function(arg0, arg1, arg2, arg3, arg4) {
arg0.quadraticCurveTo(arg1, arg2, arg3, arg4);
},
__wbg_querySelector_0000000000000139: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.querySelector(getStringFromWasm0(arg1, arg2));
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
}, arguments); },
__wbg_queueMicrotask_0000000000000192: function(arg0) {
const ret = arg0.queueMicrotask;
return ret;
},
__wbg_queueMicrotask_0000000000000199: function(arg0) {
queueMicrotask(arg0);
},
__wbg_random_0000000000000134: function() {
const ret = Math.random();
return ret;
},
__wbg_rect_0000000000000086: function(arg0, arg1, arg2, arg3, arg4) {
arg0.rect(arg1, arg2, arg3, arg4);
},
__wbg_removeItem_0000000000000183: function() { return handleError(function (arg0, arg1, arg2) {
arg0.removeItem(getStringFromWasm0(arg1, arg2));
}, arguments); },
__wbg_remove_0000000000000108: function(arg0) {
arg0.remove();
},
__wbg_repeat_0000000000000242: function(arg0) {
const ret = arg0.repeat;
return ret;
},
__wbg_replaceState_0000000000000117: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4, arg5) {
arg0.replaceState(arg1, getStringFromWasm0(arg2, arg3), arg4 === 0 ? undefined : getStringFromWasm0(arg4, arg5));
}, arguments); },
__wbg_requestAnimationFrame_0000000000000132: function() { return handleError(function (arg0, arg1) {
const ret = arg0.requestAnimationFrame(arg1);
return ret;
}, arguments); },
__wbg_resetTransform_0000000000000208: function() { return handleError(function (arg0) {
arg0.resetTransform();
}, arguments); },
__wbg_resolve_0000000000000193: function(arg0) {
const ret = Promise.resolve(arg0);
return ret;
},
__wbg_restore_0000000000000003: function(arg0) {
arg0.restore();
},
__wbg_resume_0000000000000105: function() { return handleError(function (arg0) {
const ret = arg0.resume();
return ret;
}, arguments); },
__wbg_revokeObjectURL_0000000000000221: function() { return handleError(function (arg0, arg1) {
URL.revokeObjectURL(getStringFromWasm0(arg0, arg1));
}, arguments); },
__wbg_save_0000000000000002: function(arg0) {
arg0.save();
},
__wbg_screen_0000000000000047: function() { return handleError(function (arg0) {
const ret = arg0.screen;
return ret;
}, arguments); },
__wbg_scrollBy_0000000000000036: function(arg0, arg1, arg2) {
arg0.scrollBy(arg1, arg2);
},
__wbg_select_0000000000000090: function(arg0) {
arg0.select();
},
__wbg_send_0000000000000222: function() { return handleError(function (arg0, arg1, arg2) {
arg0.send(getStringFromWasm0(arg1, arg2));
}, arguments); },
__wbg_setAttribute_0000000000000138: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4) {
arg0.setAttribute(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
}, arguments); },
__wbg_setItem_0000000000000182: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4) {
arg0.setItem(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
}, arguments); },
__wbg_setPointerCapture_0000000000000040: function() { return handleError(function (arg0, arg1) {
arg0.setPointerCapture(arg1);
}, arguments); },
__wbg_setProperty_0000000000000157: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4) {
arg0.setProperty(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
}, arguments); },
__wbg_setTimeout_0000000000000168: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.setTimeout(arg1, arg2);
return ret;
}, arguments); },
__wbg_setTransform_0000000000000209: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4, arg5, arg6) {
arg0.setTransform(arg1, arg2, arg3, arg4, arg5, arg6);
}, arguments); },
__wbg_set_className_0000000000000119: function(arg0, arg1, arg2) {
arg0.className = getStringFromWasm0(arg1, arg2);
},
__wbg_set_download_0000000000000167: function(arg0, arg1, arg2) {
arg0.download = getStringFromWasm0(arg1, arg2);
},
__wbg_set_fillStyle_0000000000000083: function(arg0, arg1) {
arg0.fillStyle = arg1;
},
__wbg_set_fillStyle_0000000000000006: function(arg0, arg1, arg2) {
arg0.fillStyle = getStringFromWasm0(arg1, arg2);
},
__wbg_set_font_0000000000000225: function(arg0, arg1, arg2) {
arg0.font = getStringFromWasm0(arg1, arg2);
},
__wbg_set_globalAlpha_0000000000000004: function(arg0, arg1) {
arg0.globalAlpha = arg1;
},
__wbg_set_globalCompositeOperation_0000000000000239: function() { return handleError(function (arg0, arg1, arg2) {
arg0.globalCompositeOperation = getStringFromWasm0(arg1, arg2);
}, arguments); },
__wbg_set_height_0000000000000079: function(arg0, arg1) {
arg0.height = arg1 >>> 0;
},
__wbg_set_hidden_0000000000000223: function(arg0, arg1) {
arg0.hidden = arg1 !== 0;
},
__wbg_set_href_0000000000000166: function(arg0, arg1, arg2) {
arg0.href = getStringFromWasm0(arg1, arg2);
},
__wbg_set_innerHTML_0000000000000091: function(arg0, arg1, arg2) {
arg0.innerHTML = getStringFromWasm0(arg1, arg2);
},
__wbg_set_lineCap_0000000000000081: function(arg0, arg1, arg2) {
arg0.lineCap = getStringFromWasm0(arg1, arg2);
},
__wbg_set_lineJoin_0000000000000082: function(arg0, arg1, arg2) {
arg0.lineJoin = getStringFromWasm0(arg1, arg2);
},
__wbg_set_lineWidth_0000000000000130: function(arg0, arg1) {
arg0.lineWidth = arg1;
},
__wbg_set_onclose_0000000000000161: function(arg0, arg1) {
arg0.onclose = arg1;
},
__wbg_set_onmessage_0000000000000160: function(arg0, arg1) {
arg0.onmessage = arg1;
},
__wbg_set_onopen_0000000000000159: function(arg0, arg1) {
arg0.onopen = arg1;
},
__wbg_set_placeholder_0000000000000102: function(arg0, arg1, arg2) {
arg0.placeholder = getStringFromWasm0(arg1, arg2);
},
__wbg_set_rows_0000000000000097: function(arg0, arg1) {
arg0.rows = arg1 >>> 0;
},
__wbg_set_scrollTop_0000000000000099: function(arg0, arg1) {
arg0.scrollTop = arg1;
},
__wbg_set_src_0000000000000016: function(arg0, arg1, arg2) {
arg0.src = getStringFromWasm0(arg1, arg2);
},
__wbg_set_strokeStyle_0000000000000129: function(arg0, arg1, arg2) {
arg0.strokeStyle = getStringFromWasm0(arg1, arg2);
},
__wbg_set_textAlign_0000000000000227: function(arg0, arg1, arg2) {
arg0.textAlign = getStringFromWasm0(arg1, arg2);
},
__wbg_set_textContent_0000000000000092: function(arg0, arg1, arg2) {
arg0.textContent = arg1 === 0 ? undefined : getStringFromWasm0(arg1, arg2);
},
__wbg_set_type_0000000000000163: function(arg0, arg1, arg2) {
arg0.type = getStringFromWasm0(arg1, arg2);
},
__wbg_set_value_0000000000000096: function(arg0, arg1, arg2) {
arg0.value = getStringFromWasm0(arg1, arg2);
},
__wbg_set_value_0000000000000053: function(arg0, arg1, arg2) {
arg0.value = getStringFromWasm0(arg1, arg2);
},
__wbg_set_width_0000000000000078: function(arg0, arg1) {
arg0.width = arg1 >>> 0;
},
__wbg_showModal_0000000000000054: function() { return handleError(function (arg0) {
arg0.showModal();
}, arguments); },
__wbg_show_0000000000000116: function(arg0, arg1) {
show(getStringFromWasm0(arg0, arg1));
},
__wbg_show_0000000000000098: function(arg0) {
arg0.show();
},
__wbg_size_0000000000000026: function(arg0) {
const ret = arg0.size;
return ret;
},
__wbg_src_0000000000000022: function(arg0, arg1) {
const ret = arg1.src;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_state_0000000000000135: function() { return handleError(function (arg0) {
const ret = arg0.state;
return ret;
}, arguments); },
__wbg_state_0000000000000046: function(arg0) {
const ret = arg0.state;
return ret;
},
__wbg_static_accessor_GLOBAL_THIS_0000000000000195: function() {
const ret = typeof globalThis === 'undefined' ? undefined : globalThis;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_static_accessor_GLOBAL_0000000000000194: function() {
const ret = typeof global === 'undefined' ? undefined : global;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_static_accessor_SELF_0000000000000197: function() {
const ret = typeof self === 'undefined' ? undefined : self;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_static_accessor_WINDOW_0000000000000196: function() {
const ret = typeof window === 'undefined' ? undefined : window;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_stopPropagation_0000000000000034: function(arg0) {
arg0.stopPropagation();
},
__wbg_storage_0000000000000175: function(arg0) {
const ret = arg0.storage;
return ret;
},
__wbg_stroke_0000000000000184: function(arg0) {
arg0.stroke();
},
__wbg_stroke_0000000000000131: function(arg0, arg1) {
arg0.stroke(arg1);
},
__wbg_style_0000000000000156: function(arg0) {
const ret = arg0.style;
return ret;
},
__wbg_suspend_0000000000000104: function() { return handleError(function (arg0) {
const ret = arg0.suspend();
return ret;
}, arguments); },
__wbg_svgOf_0000000000000068: function() { return handleError(function (arg0, arg1) {
let deferred0_0;
let deferred0_1;
try {
deferred0_0 = arg0;
deferred0_1 = arg1;
const ret = svgOf(getStringFromWasm0(arg0, arg1));
return ret;
} finally {
wasm.__wbindgen_free(deferred0_0, deferred0_1, 1);
}
}, arguments); },
__wbg_tagName_0000000000000100: function(arg0, arg1) {
const ret = arg1.tagName;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_target_0000000000000237: function(arg0) {
const ret = arg0.target;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
__wbg_textContent_0000000000000243: function(arg0, arg1) {
const ret = arg1.textContent;
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_textOf_0000000000000069: function() { return handleError(function (arg0) {
const ret = textOf(arg0);
return ret;
}, arguments); },
__wbg_then_0000000000000190: function(arg0, arg1, arg2) {
const ret = arg0.then(arg1, arg2);
return ret;
},
__wbg_then_0000000000000198: function(arg0, arg1) {
const ret = arg0.then(arg1);
return ret;
},
__wbg_timeStamp_0000000000000039: function(arg0) {
const ret = arg0.timeStamp;
return ret;
},
__wbg_toBlob_0000000000000058: function() { return handleError(function (arg0, arg1) {
arg0.toBlob(arg1);
}, arguments); },
__wbg_toggle_0000000000000153: function() { return handleError(function (arg0, arg1, arg2, arg3) {
const ret = arg0.toggle(getStringFromWasm0(arg1, arg2), arg3 !== 0);
return ret;
}, arguments); },
__wbg_transform_0000000000000210: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4, arg5, arg6) {
arg0.transform(arg1, arg2, arg3, arg4, arg5, arg6);
}, arguments); },
__wbg_type_0000000000000234: function(arg0, arg1) {
const ret = arg1.type;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_value_0000000000000052: function(arg0, arg1) {
const ret = arg1.value;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
__wbg_width_0000000000000076: function(arg0) {
const ret = arg0.width;
return ret;
},
__wbg_width_0000000000000146: function(arg0) {
const ret = arg0.width;
return ret;
},
__wbg_writeText_0000000000000178: function(arg0, arg1, arg2) {
const ret = arg0.writeText(getStringFromWasm0(arg1, arg2));
return ret;
},
__wbg_x_0000000000000144: function(arg0) {
const ret = arg0.x;
return ret;
},
__wbg_y_0000000000000145: function(arg0) {
const ret = arg0.y;
return ret;
},
__wbindgen_generic_0000000000000245: function(arg0, arg1) {
// Cast intrinsic for `Closure(Closure { owned: true, function: Function { arguments: [Externref], shim_idx: 14, ret: Unit, inner_ret: Some(Unit) }, mutable: false }) -> Externref`.
const ret = makeClosure(arg0, arg1, wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___hedgerow_web_1b57e35fc6c47fa6___page__opening__Chosen______true_);
return ret;
},
__wbindgen_generic_0000000000000246: function(arg0, arg1) {
// Cast intrinsic for `Closure(Closure { owned: true, function: Function { arguments: [Externref], shim_idx: 159, ret: Result(Unit), inner_ret: Some(Result(Unit)) }, mutable: true }) -> Externref`.
const ret = makeMutClosure(arg0, arg1, wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___wasm_bindgen_cefa038927c4ab3e___JsValue__core_c5930c85a12de822___result__Result_____wasm_bindgen_cefa038927c4ab3e___JsError___true_);
return ret;
},
__wbindgen_generic_0000000000000247: function(arg0, arg1) {
// Cast intrinsic for `Closure(Closure { owned: true, function: Function { arguments: [F64], shim_idx: 17, ret: Unit, inner_ret: Some(Unit) }, mutable: false }) -> Externref`.
const ret = makeClosure(arg0, arg1, wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___f64______true_);
return ret;
},
__wbindgen_generic_0000000000000248: function(arg0, arg1) {
// Cast intrinsic for `Closure(Closure { owned: true, function: Function { arguments: [NamedExternref("Event")], shim_idx: 14, ret: Unit, inner_ret: Some(Unit) }, mutable: false }) -> Externref`.
const ret = makeClosure(arg0, arg1, wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___hedgerow_web_1b57e35fc6c47fa6___page__opening__Chosen______true__7);
return ret;
},
__wbindgen_generic_0000000000000249: function(arg0, arg1) {
// Cast intrinsic for `Closure(Closure { owned: true, function: Function { arguments: [], shim_idx: 19, ret: Unit, inner_ret: Some(Unit) }, mutable: true }) -> Externref`.
const ret = makeMutClosure(arg0, arg1, wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke_______true_);
return ret;
},
__wbindgen_generic_0000000000000250: function(arg0) {
// Cast intrinsic for `F64 -> Externref`.
const ret = arg0;
return ret;
},
__wbindgen_generic_0000000000000251: function(arg0, arg1) {
// Cast intrinsic for `Ref(String) -> Externref`.
const ret = getStringFromWasm0(arg0, arg1);
return ret;
},
__wbindgen_init_externref_table: function() {
const table = wasm.__wbindgen_externrefs;
table.set(0, undefined);
table.set(1024, undefined);
table.set(1025, null);
table.set(1026, true);
table.set(1027, false);
},
};
return {
__proto__: null,
"./hedgerow_bg.js": import0,
"./language.js": import1,
};
}
const lAudioContext = (typeof AudioContext !== 'undefined' ? AudioContext : (typeof webkitAudioContext !== 'undefined' ? webkitAudioContext : undefined));
function wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke_______true_(arg0, arg1) {
wasm.wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke_______true_(arg0, arg1);
}
function wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___hedgerow_web_1b57e35fc6c47fa6___page__opening__Chosen______true_(arg0, arg1, arg2) {
wasm.wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___hedgerow_web_1b57e35fc6c47fa6___page__opening__Chosen______true_(arg0, arg1, arg2);
}
function wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___hedgerow_web_1b57e35fc6c47fa6___page__opening__Chosen______true__7(arg0, arg1, arg2) {
wasm.wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___hedgerow_web_1b57e35fc6c47fa6___page__opening__Chosen______true__7(arg0, arg1, arg2);
}
function wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___wasm_bindgen_cefa038927c4ab3e___JsValue__core_c5930c85a12de822___result__Result_____wasm_bindgen_cefa038927c4ab3e___JsError___true_(arg0, arg1, arg2) {
const ret = wasm.wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___wasm_bindgen_cefa038927c4ab3e___JsValue__core_c5930c85a12de822___result__Result_____wasm_bindgen_cefa038927c4ab3e___JsError___true_(arg0, arg1, arg2);
if (ret[1]) {
throw takeFromExternrefTable0(ret[0]);
}
}
function wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___js_sys_579b0417523e583b___Function_fn_wasm_bindgen_cefa038927c4ab3e___JsValue_____wasm_bindgen_cefa038927c4ab3e___sys__Undefined___js_sys_579b0417523e583b___Function_fn_wasm_bindgen_cefa038927c4ab3e___JsValue_____wasm_bindgen_cefa038927c4ab3e___sys__Undefined_______true_(arg0, arg1, arg2, arg3) {
wasm.wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___js_sys_579b0417523e583b___Function_fn_wasm_bindgen_cefa038927c4ab3e___JsValue_____wasm_bindgen_cefa038927c4ab3e___sys__Undefined___js_sys_579b0417523e583b___Function_fn_wasm_bindgen_cefa038927c4ab3e___JsValue_____wasm_bindgen_cefa038927c4ab3e___sys__Undefined_______true_(arg0, arg1, arg2, arg3);
}
function wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___f64______true_(arg0, arg1, arg2) {
wasm.wasm_bindgen_cefa038927c4ab3e___convert__closures_____invoke___f64______true_(arg0, arg1, arg2);
}
function addToExternrefTable0(obj) {
const idx = wasm.__externref_table_alloc();
wasm.__wbindgen_externrefs.set(idx, obj);
return idx;
}
const CLOSURE_DTORS = (typeof FinalizationRegistry === 'undefined')
? { register: () => {}, unregister: () => {} }
: new FinalizationRegistry(state => wasm.__wbindgen_destroy_closure(state.a, state.b));
function debugString(val) {
switch (typeof val) {
// primitive types
case 'number':
case 'boolean':
case 'undefined':
return `${val}`;
case 'string':
return JSON.stringify(val);
case 'bigint':
return `${val}n`;
case 'symbol':
return val.description !== undefined
? `Symbol(${val.description})`
: 'Symbol';
case 'function':
return typeof val.name === 'string' && val.name !== ''
? `Function(${val.name})`
: 'Function';
case 'object': {
if (val === null) {
return 'null';
}
// objects
if (Array.isArray(val)) {
return '[' + Array.from(val, debugString).join(', ') + ']';
}
// errors
if (val instanceof Error) {
return `${val.name}: ${val.message}\n${val.stack}`;
}
const toStringOutput = toString.call(val);
// Test for built-in
const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
// Failed to match the standard '[object ClassName]'
if (className === undefined) {
return toStringOutput;
}
if (className === 'Object') {
// we're a user defined class or Object
// JSON.stringify avoids problems with cycles, and is generally much
// easier than looping through ownProperties of `val`.
try {
return 'Object(' + JSON.stringify(val) + ')';
} catch (_) {
return 'Object';
}
}
// TODO we could test for more things here, like `Set`s and `Map`s.
return className;
}
// Per MDN: 'This list of values is exhaustive.'
// https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/typeof#description
}
}
function getArrayF32FromWasm0(ptr, len) {
ptr = ptr >>> 0;
return getFloat32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}
function getClampedArrayU8FromWasm0(ptr, len) {
ptr = ptr >>> 0;
return getUint8ClampedArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
let cachedDataViewMemory0 = null;
function getDataViewMemory0() {
if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || (cachedDataViewMemory0.buffer.detached === undefined && cachedDataViewMemory0.buffer !== wasm.memory.buffer)) {
cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
}
return cachedDataViewMemory0;
}
let cachedFloat32ArrayMemory0 = null;
function getFloat32ArrayMemory0() {
if (cachedFloat32ArrayMemory0 === null || cachedFloat32ArrayMemory0.byteLength === 0) {
cachedFloat32ArrayMemory0 = new Float32Array(wasm.memory.buffer);
}
return cachedFloat32ArrayMemory0;
}
function getStringFromWasm0(ptr, len) {
ptr = ptr >>> 0;
return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
let cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
}
return cachedUint8ArrayMemory0;
}
let cachedUint8ClampedArrayMemory0 = null;
function getUint8ClampedArrayMemory0() {
if (cachedUint8ClampedArrayMemory0 === null || cachedUint8ClampedArrayMemory0.byteLength === 0) {
cachedUint8ClampedArrayMemory0 = new Uint8ClampedArray(wasm.memory.buffer);
}
return cachedUint8ClampedArrayMemory0;
}
function handleError(f, args) {
try {
return f.apply(this, args);
} catch (e) {
const idx = addToExternrefTable0(e);
wasm.__wbindgen_exn_store(idx);
}
}
function isLikeNone(x) {
return x === undefined || x === null;
}
function makeClosure(arg0, arg1, f) {
const state = { a: arg0, b: arg1, cnt: 1 };
const real = (...args) => {
// First up with a closure we increment the internal reference
// count. This ensures that the Rust closure environment won't
// be deallocated while we're invoking it.
state.cnt++;
try {
return f(state.a, state.b, ...args);
} finally {
real._wbg_cb_unref();
}
};
real._wbg_cb_unref = () => {
if (--state.cnt === 0) {
wasm.__wbindgen_destroy_closure(state.a, state.b);
state.a = 0;
CLOSURE_DTORS.unregister(state);
}
};
CLOSURE_DTORS.register(real, state, state);
return real;
}
function makeMutClosure(arg0, arg1, f) {
const state = { a: arg0, b: arg1, cnt: 1 };
const real = (...args) => {
// First up with a closure we increment the internal reference
// count. This ensures that the Rust closure environment won't
// be deallocated while we're invoking it.
state.cnt++;
const a = state.a;
state.a = 0;
try {
return f(a, state.b, ...args);
} finally {
state.a = a;
real._wbg_cb_unref();
}
};
real._wbg_cb_unref = () => {
if (--state.cnt === 0) {
wasm.__wbindgen_destroy_closure(state.a, state.b);
state.a = 0;
CLOSURE_DTORS.unregister(state);
}
};
CLOSURE_DTORS.register(real, state, state);
return real;
}
function passStringToWasm0(arg, malloc, realloc) {
if (realloc === undefined) {
const buf = cachedTextEncoder.encode(arg);
const ptr = malloc(buf.length, 1) >>> 0;
getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
WASM_VECTOR_LEN = buf.length;
return ptr;
}
let len = arg.length;
let ptr = malloc(len, 1) >>> 0;
const mem = getUint8ArrayMemory0();
let offset = 0;
for (; offset < len; offset++) {
const code = arg.charCodeAt(offset);
if (code > 0x7F) break;
mem[ptr + offset] = code;
}
if (offset !== len) {
if (offset !== 0) {
arg = arg.slice(offset);
}
ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
const ret = cachedTextEncoder.encodeInto(arg, view);
offset += ret.written;
ptr = realloc(ptr, len, offset, 1) >>> 0;
}
WASM_VECTOR_LEN = offset;
return ptr;
}
function takeFromExternrefTable0(idx) {
const value = wasm.__wbindgen_externrefs.get(idx);
wasm.__externref_table_dealloc(idx);
return value;
}
let cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
cachedTextDecoder.decode();
const MAX_SAFARI_DECODE_BYTES = 2146435072;
let numBytesDecoded = 0;
function decodeText(bytes) {
numBytesDecoded += bytes.length;
if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
cachedTextDecoder.decode();
numBytesDecoded = bytes.length;
}
return cachedTextDecoder.decode(bytes);
}
const cachedTextEncoder = new TextEncoder();
if (!('encodeInto' in cachedTextEncoder)) {
cachedTextEncoder.encodeInto = function (arg, view) {
const buf = cachedTextEncoder.encode(arg);
view.set(buf);
return {
read: arg.length,
written: buf.length
};
};
}
let WASM_VECTOR_LEN = 0;
let wasmModule, wasmInstance, wasm;
function __wbg_finalize_init(instance, module) {
wasmInstance = instance;
wasm = instance.exports;
wasmModule = module;
cachedDataViewMemory0 = null;
cachedFloat32ArrayMemory0 = null;
cachedUint8ArrayMemory0 = null;
cachedUint8ClampedArrayMemory0 = null;
wasm.__wbindgen_start();
return wasm;
}
async function __wbg_load(module, imports) {
if (typeof Response === 'function' && module instanceof Response) {
if (!module.ok) {
throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
}
if (typeof WebAssembly.instantiateStreaming === 'function') {
try {
return await WebAssembly.instantiateStreaming(module, imports);
} catch (e) {
const validResponse = expectedResponseType(module.type);
if (validResponse && module.headers.get('Content-Type') !== 'application/wasm') {
console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);
} else { throw e; }
}
}
const bytes = await module.arrayBuffer();
return await WebAssembly.instantiate(bytes, imports);
} else {
const instance = await WebAssembly.instantiate(module, imports);
if (instance instanceof WebAssembly.Instance) {
return { instance, module };
} else {
return instance;
}
}
function expectedResponseType(type) {
switch (type) {
case 'basic': case 'cors': case 'default': return true;
}
return false;
}
}
function initSync(module) {
if (wasm !== undefined) return wasm;
if (module !== undefined) {
if (Object.getPrototypeOf(module) === Object.prototype) {
({module} = module)
} else {
console.warn('using deprecated parameters for `initSync()`; pass a single object instead')
}
}
const imports = __wbg_get_imports();
if (!(module instanceof WebAssembly.Module)) {
module = new WebAssembly.Module(module);
}
const instance = new WebAssembly.Instance(module, imports);
return __wbg_finalize_init(instance, module);
}
let __wbg_init_promise;
async function __wbg_init(module_or_path) {
if (wasm !== undefined) return wasm;
if (__wbg_init_promise === undefined) {
__wbg_init_promise = __wbg_init_once(module_or_path);
__wbg_init_promise.catch(() => { __wbg_init_promise = undefined; });
}
return __wbg_init_promise;
}
async function __wbg_init_once(module_or_path) {
if (module_or_path !== undefined) {
if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
({module_or_path} = module_or_path)
} else {
console.warn('using deprecated parameters for the initialization function; pass a single object instead')
}
}
if (module_or_path === undefined) {
module_or_path = new URL('hedgerow_bg.wasm', import.meta.url);
}
const imports = __wbg_get_imports();
if (typeof module_or_path === 'string' || (typeof Request === 'function' && module_or_path instanceof Request) || (typeof URL === 'function' && module_or_path instanceof URL)) {
module_or_path = fetch(module_or_path);
}
const { instance, module } = await __wbg_load(await module_or_path, imports);
return __wbg_finalize_init(instance, module);
}
export { initSync, __wbg_init as default };
