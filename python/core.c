/* nomina._core: the calls that are made once for each text or pair, where cffi would cost more
 * than the work. Handles are addresses that the Python side owns. _core.pyi has the signatures. */
#include <Python.h>

#include <math.h>
#include <nomina.h>

static PyObject *raise_error(const nomina_error *error)
{
    PyObject *errors = PyImport_ImportModule("nomina._errors");
    if (!errors)
        return NULL;
    Py_XDECREF(PyObject_CallMethod(errors, "fail", "iy", (int)error->status, error->message));
    Py_DECREF(errors);
    return NULL;
}

/* None is an absent text. A converter for PyArg_ParseTuple. */
static int to_text(PyObject *string, void *target)
{
    Py_ssize_t length = 0;
    const char *data = string == Py_None ? NULL : PyUnicode_AsUTF8AndSize(string, &length);
    *(nomina_text *)target = (nomina_text){data, (size_t)length};
    return data || string == Py_None;
}

static int to_handle(PyObject *address, void *target)
{
    return (*(void **)target = PyLong_AsVoidPtr(address)) != NULL;
}

/* The texts point into the strings of the tuple, which no other thread can change. */
static nomina_text *texts_of(PyObject *strings)
{
    Py_ssize_t count = PyTuple_Size(strings);
    nomina_text *texts = PyMem_Calloc((size_t)count, sizeof *texts);
    if (!texts)
        return (nomina_text *)PyErr_NoMemory();
    for (Py_ssize_t i = 0; i < count; i++)
        if (!to_text(PyTuple_GetItem(strings, i), &texts[i])) {
            PyMem_Free(texts);
            return NULL;
        }
    return texts;
}

/* ---- Analysis -------------------------------------------------------------------------------- */

typedef struct batch {
    nomina_workspace *workspace;
    int given;
    const nomina_text *texts;
    Py_ssize_t count;
    nomina_token *tokens; /* of the only text, or NULL */
    size_t token_count;
    size_t *ends; /* of each text's JSON lines */
    size_t skipped;
    nomina_error error;
} batch;

static bool analyse_one(batch *batch, nomina_text text)
{
    /* A compound that is refused still has a result, which says why. What is not text has none. */
    if (batch->given)
        return nomina_interpret(batch->workspace, text, &batch->error) ||
               (batch->error.status == NOMINA_BAD_INPUT && !memchr(text.data, 0, text.length));
    nomina_analysis analysis;
    bool ok = nomina_analyze_tokens(batch->workspace, text, batch->tokens, batch->token_count,
                                    &analysis, &batch->error);
    batch->skipped += analysis.skipped;
    return ok;
}

/* Runs without the GIL. The caller frees `lines`, also after a failure. */
static bool analyse_all(batch *batch, char **lines)
{
    size_t length = 0, room = 0;
    for (Py_ssize_t i = 0; i < batch->count; i++) {
        nomina_text json;
        if (!analyse_one(batch, batch->texts[i]) ||
            !nomina_format(batch->workspace, "jsonl", &json, &batch->error))
            return false;
        if (length + json.length >= room) {
            room = 2 * length + json.length + 1;
            char *larger = realloc(*lines, room);
            if (!larger) {
                batch->error = (nomina_error){NOMINA_NO_MEMORY, "out of memory"};
                return false;
            }
            *lines = larger;
        }
        memcpy(*lines + length, json.data, json.length);
        batch->ends[i] = length += json.length;
    }
    return true;
}

static PyObject *split_lines(const char *lines, size_t start, size_t end)
{
    PyObject *list = PyList_New(0);
    for (size_t length; list && start < end; start += length + 1) {
        length = (size_t)((char *)rawmemchr(lines + start, '\n') - (lines + start));
        PyObject *line = PyBytes_FromStringAndSize(lines + start, (Py_ssize_t)length);
        if (!line || PyList_Append(list, line) < 0)
            Py_CLEAR(list);
        Py_XDECREF(line);
    }
    return list;
}

static PyObject *run_batch(batch *batch)
{
    if (!(batch->ends = PyMem_Calloc((size_t)batch->count, sizeof *batch->ends)))
        return PyErr_NoMemory();
    char *lines = NULL;
    PyThreadState *thread = PyEval_SaveThread();
    bool ok = analyse_all(batch, &lines);
    PyEval_RestoreThread(thread);
    PyObject *results = ok ? PyList_New(batch->count) : raise_error(&batch->error);
    for (Py_ssize_t i = 0; results && i < batch->count; i++) {
        PyObject *own = split_lines(lines, i ? batch->ends[i - 1] : 0, batch->ends[i]);
        if (!own || PyList_SetItem(results, i, own) < 0)
            Py_CLEAR(results);
    }
    free(lines);
    PyMem_Free(batch->ends);
    return results ? Py_BuildValue("Nn", results, (Py_ssize_t)batch->skipped) : NULL;
}

static PyObject *analyze(PyObject *module, PyObject *arguments)
{
    (void)module;
    batch batch = {0};
    PyObject *strings;
    if (!PyArg_ParseTuple(arguments, "O&O!p", to_handle, &batch.workspace, &PyTuple_Type, &strings,
                          &batch.given))
        return NULL;
    nomina_text *texts = texts_of(strings);
    batch.texts = texts;
    batch.count = PyTuple_Size(strings);
    PyObject *results = texts ? run_batch(&batch) : NULL;
    PyMem_Free(texts);
    return results;
}

typedef struct place {
    size_t byte;
    Py_ssize_t code_point;
} place;

/* SIZE_MAX, which the library refuses, for an offset behind the place or past the end. */
static size_t move_to(place *place, nomina_text text, Py_ssize_t code_point)
{
    for (; place->code_point < code_point && place->byte < text.length; place->code_point++)
        do
            place->byte++;
        while ((text.data[place->byte] & 0xC0) == 0x80);
    return place->code_point == code_point ? place->byte : SIZE_MAX;
}

static bool read_tokens(batch *batch, PyObject *rows)
{
    place place = {0};
    for (size_t i = 0; i < batch->token_count; i++) {
        nomina_token *token = &batch->tokens[i];
        Py_ssize_t start, end, head = 0;
        if (!PyArg_ParseTuple(PyTuple_GetItem(rows, (Py_ssize_t)i), "nn|O&O&O&n:Token", &start,
                              &end, to_text, &token->pos, to_text, &token->lemma, to_text,
                              &token->dependency, &head))
            return false;
        token->start = move_to(&place, *batch->texts, start);
        token->end = move_to(&place, *batch->texts, end);
        token->head = (size_t)head;
    }
    return true;
}

static PyObject *analyze_tokens(PyObject *module, PyObject *arguments)
{
    (void)module;
    nomina_text sentence;
    batch batch = {.texts = &sentence, .count = 1};
    PyObject *rows;
    if (!PyArg_ParseTuple(arguments, "O&O&O!", to_handle, &batch.workspace, to_text, &sentence,
                          &PyTuple_Type, &rows))
        return NULL;
    batch.token_count = (size_t)PyTuple_Size(rows);
    if (!(batch.tokens = PyMem_Calloc(batch.token_count, sizeof *batch.tokens)))
        return PyErr_NoMemory();
    PyObject *results = read_tokens(&batch, rows) ? run_batch(&batch) : NULL;
    PyMem_Free(batch.tokens);
    return results;
}

/* ---- Similarity ------------------------------------------------------------------------------ */

/* Keeps the GIL, which is what lets every thread use the same scorer. */
static PyObject *score(PyObject *address, PyObject *const *terms, Py_ssize_t count)
{
    nomina_text pair[2];
    nomina_error error;
    double value;
    if (count != 2 || !to_text(terms[0], &pair[0]) || !to_text(terms[1], &pair[1]) ||
        !pair[0].data || !pair[1].data)
        return PyErr_Format(PyExc_TypeError, "a similarity is between two strings of valid text");
    if (!nomina_score_pairs(PyLong_AsVoidPtr(address), pair, 1, &value, &error))
        return raise_error(&error);
    return isnan(value) ? Py_NewRef(Py_None) : PyFloat_FromDouble(value);
}

static PyObject *bind_scorer(PyObject *module, PyObject *address)
{
    (void)module;
    static PyMethodDef method = {"score", (PyCFunction)(void (*)(void))score, METH_FASTCALL, NULL};
    return PyCFunction_New(&method, address);
}

static PyObject *pack_texts(PyObject *module, PyObject *strings)
{
    (void)module;
    nomina_text *texts = texts_of(strings);
    if (!texts)
        return NULL;
    PyObject *packed =
        PyBytes_FromStringAndSize((char *)texts, PyTuple_Size(strings) * (Py_ssize_t)sizeof *texts);
    PyMem_Free(texts);
    return packed;
}

PyMODINIT_FUNC PyInit__core(void)
{
    static PyMethodDef methods[] = {{"analyze", analyze, METH_VARARGS, NULL},
                                    {"analyze_tokens", analyze_tokens, METH_VARARGS, NULL},
                                    {"bind_scorer", bind_scorer, METH_O, NULL},
                                    {"pack_texts", pack_texts, METH_O, NULL},
                                    {0}};
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, "nomina._core", .m_methods = methods};
    return PyModuleDef_Init(&module);
}
