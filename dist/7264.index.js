export const id = 7264;
export const ids = [7264];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 10241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   o: () => (/* binding */ CouldNotRun)
/* harmony export */ });
/** No verdict can be delivered. The message is for the user: it names the cause and the remedy. */
class CouldNotRun extends Error {
    name = 'CouldNotRun';
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error
        ? String(error.message)
        : String(error);
}


/***/ }),

/***/ 81905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ LISTED),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10241);


const LISTED = 30;
function refusal(problems) {
    const sorted = problems.toSorted((a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0));
    const lines = new Set(sorted.map(({ file, line, message }) => `${file}${line ? `, line ${line}` : ''}: ${message}`));
    const listed = [...lines].slice(0, LISTED);
    if (lines.size === 1)
        return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`The manifest is not valid. ${listed.join('')}`);
    const count = lines.size > LISTED ? `more than ${LISTED}` : lines.size;
    return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o([`The manifest has ${count} problems:`, ...listed].join('\n- '));
}
/** Someone's text, short and on one line. */
const shown = (text) => (text.length > 80 ? `${text.slice(0, 80)}...` : text).replace(/[\p{C}\u2028\u2029]/gu, '?');
const quoted = (text) => `"${shown(text)}"`;
function nearest(word, choices) {
    const plain = (text) => text.slice(0, 200).toLowerCase().replace(/[-_ ]/g, '');
    const given = plain(word);
    let best = null;
    let least = Math.max(2, Math.floor(given.length / 3)) + 1;
    for (const choice of choices) {
        const apart = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(given, plain(choice));
        if (apart < least && apart < given.length)
            [best, least] = [choice, apart];
    }
    if (best !== null || given.length < 3)
        return best;
    // `api-key` for `api-key-env`: far by edit distance, and plainly what was meant.
    return choices.find((choice) => plain(choice).includes(given)) ?? null;
}
/** The message for a word that is not among `choices`: the nearest one, and what there is. */
function unknown(what, word, choices) {
    const guess = nearest(word, choices);
    const list = choices.slice(0, LISTED).join(', ') + (choices.length > LISTED ? ', ...' : '');
    return `unknown ${what} ${quoted(word)}.${guess ? ` Did you mean "${guess}"?` : ''} Known: ${list}.`;
}


/***/ }),

/***/ 77264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   shapeFaults: () => (/* binding */ shapeFaults)
/* harmony export */ });
/* harmony import */ var _domain_validators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1477);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81905);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46470);



const compiled = (0,_domain_validators_js__WEBPACK_IMPORTED_MODULE_0__/* .validatorOf */ .q)(_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ManifestFile */ .qX, { allErrors: true, verbose: true });
/** Every way in which a value departs from the schema, in a manifest writer's words. */
function shapeFaults(value) {
    const validate = compiled();
    if (validate(value))
        return [];
    return validate.errors.flatMap((error) => {
        const path = error.instancePath.split('/').slice(1).map(unescapePointer);
        // The list of values says more.
        if (error.keyword === 'type' && error.parentSchema?.enum)
            return [];
        switch (error.keyword) {
            // Repeats the error that the name itself gave.
            case 'propertyNames':
                return [];
            case 'additionalProperties': {
                const key = error.params.additionalProperty;
                const known = Object.keys(error.parentSchema?.properties);
                const message = (path.length === 0 && MISPLACED.get(key)) || (0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)('key', key, known);
                return { path: [...path, key], message };
            }
            case 'enum': {
                if (path.join() === 'version')
                    return { path, message: LATER_VERSION };
                const known = error.params.allowedValues.map(String);
                if (typeof error.data !== 'string') {
                    return { path, message: `${nameOf(path)} must be one of ${known.join(', ')}.` };
                }
                return { path, message: (0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(`${nameOf(path)} value`, error.data, known) };
            }
            default: {
                const { propertyName } = error;
                return propertyName === undefined
                    ? { path, message: `${nameOf(path)} ${demand(error)}.` }
                    : {
                        path: [...path, propertyName],
                        message: `${(0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(propertyName)} ${demand(error)}.`,
                    };
            }
        }
    });
}
const LATER_VERSION = '"version" must be 1. Another version needs a later release of Rollcall.';
const MISPLACED = new Map([
    ['extends', 'unknown key "extends". Give it to the action, as an input in the workflow.'],
]);
const unescapePointer = (part) => part.replaceAll('~1', '/').replaceAll('~0', '~');
const nameOf = (path) => path.length === 0
    ? 'the file'
    : `"${path
        .map(_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)
        .join('.')
        .replace(/\.(\d+)(?=\.|$)/g, '[$1]')}"`;
// No message here repeats the value: a key pasted in the wrong place must stay out of the log.
function demand(error) {
    switch (error.keyword) {
        case 'type':
            return typeDemand(error.params.type, error.data);
        case 'required':
            return `needs "${error.params.missingProperty}"`;
        case 'pattern':
            return `must be ${String(error.parentSchema?.title)}`;
        case 'minItems':
        case 'minLength':
        case 'minProperties':
            return 'must not be empty';
        case 'maxItems':
        case 'maxProperties':
            return `may have at most ${error.params.limit} entries`;
        case 'maxLength':
            return `may have at most ${error.params.limit} characters`;
        case 'minimum':
            return `must be at least ${error.params.limit}`;
        case 'exclusiveMinimum':
            return `must be more than ${error.params.limit}`;
        case 'maximum':
            return `must be at most ${error.params.limit}`;
        default:
            return error.message ?? 'is not valid';
    }
}
function typeDemand(type, given) {
    if (given === null) {
        return `has no value. ${type === 'object' ? 'Indent its keys under it' : 'Give one'}, or remove it`;
    }
    const bare = typeof given === 'string' ? ', with no quotes, unit or separator' : '';
    switch (type) {
        case 'array':
            return 'must be a list, such as [one] or [one, two]';
        case 'object':
            return 'must hold "key: value" pairs, with a space after each colon';
        case 'boolean':
            return 'must be true or false, with no quotes';
        case 'integer':
            return `must be a whole number${bare}`;
        case 'number':
            return `must be a number${bare}`;
        default:
            return `must be text${typeof given === 'object' ? '' : '. Put it in quotes'}`;
    }
}


/***/ })

};
