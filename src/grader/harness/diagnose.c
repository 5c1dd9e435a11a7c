#include "grader/harness/diagnose.h"

#include "grader/harness/cases.h"
#include "grader/harness/errors.h"
#include "grader/harness/nudge.h"
#include "grader/harness/table.h"

#include <assert.h>
#include <string.h>

enum {
    MOST_EXPLAINED = 2, /* outputs */
    MOST_LISTED = 3,
    MOST_LABELS = 32
};

typedef struct {
    const Trial *trial;
    const Evidence *evidence;
    Fit level;            /* of the worst findings, which are the failures */
    const Finding *first; /* the failure that the message is about */
    const char *named;    /* the output that it has named, or NULL */
    Pool pool;
    Phrase observed, recognized, detail;
} Inquiry;

static bool is_same(const char *a, const char *b)
{
    return a == b || (a && b && strcmp(a, b) == 0);
}

static int input_size(const Case *origin)
{
    int size = 0;
    for (const Input *input = origin->inputs; input; input = input->next)
        size += values_count(&input->values);
    return size;
}

/* Whether a is recorded before b in a case in which both fail. */
static bool precedes(const Inquiry *inquiry, const Finding *a, const Finding *b)
{
    const Finding *end = inquiry->evidence->findings + inquiry->evidence->count;
    for (const Finding *f = a + 1; f < end && f->origin == a->origin; f++)
        if (f->fit >= inquiry->level && is_same(f->got.name, b->got.name) &&
            !is_same(a->got.name, b->got.name))
            return true;
    return false;
}

/* The smallest case of the output that goes wrong first. A seeded case is
 * preferred, since a tidy one can make two mistakes look alike. */
static const Finding *choose_failure(const Inquiry *inquiry)
{
    const Finding *best = NULL;
    for (int i = 0; i < inquiry->evidence->count; i++) {
        const Finding *f = &inquiry->evidence->findings[i];
        if (f->fit < inquiry->level)
            continue;
        if (!best || (f->origin->when && !best->origin->when) ||
            (f->tabled && f->stage && precedes(inquiry, f, best)) ||
            (f->tabled && is_same(f->got.name, best->got.name) &&
             input_size(f->origin) < input_size(best->origin)))
            best = f;
    }
    return best;
}

static void count_variety(Errors *errors)
{
    double seen[3] = {0};
    for (int k = 0; k < errors->count && errors->variety < 3; k++) {
        const Number *n = &errors->numbers[k];
        bool fresh = n->wrong;
        for (int j = 0; j < errors->variety; j++)
            fresh &= !near(fabs(n->want), seen[j], 1e-9);
        if (fresh)
            seen[errors->variety++] = fabs(n->want);
    }
}

/* The variety is zero if nothing can be said number by number. */
static Errors gather(Inquiry *inquiry, const Finding *like)
{
    Errors errors = {inquiry->evidence, like->got.name, NULL, 0, 0};
    for (int k = 0; k < inquiry->evidence->count; k++) {
        const Finding *f = &inquiry->evidence->findings[k];
        if (!is_same(f->got.name, errors.name) || f->tabled != like->tabled)
            continue;
        if (f->got.rows != f->want.rows || f->got.kind >= KIND_STATUS)
            return errors;
        const Values *before =
            evidence_input(f->origin, f->updates ? f->updates : errors.name);
        bool updates = before && values_count(before) == values_count(&f->got);
        for (int i = 0; i < values_count(&f->got); i++)
            POOL_PUSH(&inquiry->pool, errors.numbers, errors.count,
                      (Number){f, i, f->got.at[i], f->want.at[i],
                               updates ? before->at[i] : NAN,
                               f->fit == FIT_WRONG &&
                                   !finding_allows(f, i, f->got.at[i])});
    }
    count_variety(&errors);
    return errors;
}

/* Returns whether it found how the output is wrong, or only where. */
static bool say_output(Inquiry *inquiry, const Finding *f, bool may_nudge)
{
    Errors errors = gather(inquiry, f);
    Phrase *phrase = &inquiry->observed;
    int start = phrase->length;
    if (errors.variety == 0)
        return false;
    const char *place = errors_place(&errors);
    phrase_say(phrase, "The result for ", errors.name);
    if (errors_say_void(&errors, phrase) ||
        errors_say_relation(&errors, phrase) ||
        errors_say_factor(&errors, phrase, &inquiry->detail)) {
        phrase_say(phrase, place, ". ");
        return true;
    }
    phrase->text[phrase->length = start] = '\0';
    if (*place)
        phrase_say(phrase, "The result for ", errors.name, " is wrong", place,
                   ". ");
    return may_nudge && f->tabled && f->got.kind == KIND_REAL &&
           nudge_explain(inquiry->trial, errors.name, phrase);
}

static bool explain_output(Inquiry *inquiry, const Finding *f, bool may_nudge)
{
    int start = inquiry->observed.length;
    bool found = say_output(inquiry, f, may_nudge);
    if (inquiry->observed.length > start)
        inquiry->named = f->got.name;
    return found;
}

/* The failures of the first one's case and stage. Later stages inherit them. */
static bool explain_outputs(Inquiry *inquiry, bool may_nudge)
{
    const Finding *first = inquiry->first;
    const Finding *end = inquiry->evidence->findings + inquiry->evidence->count;
    bool found = explain_output(inquiry, first, may_nudge);
    int count = 1;
    for (const Finding *f = first + 1;
         f < end && found && f->tabled && f->origin == first->origin &&
         is_same(f->stage, first->stage);
         f++)
        if (f->fit == FIT_WRONG && count++ < MOST_EXPLAINED)
            explain_output(inquiry, f, false);
    return found;
}

static const char *label_of(const Finding *f, bool of_regime)
{
    if (of_regime)
        return f->origin->when;
    return f->tabled && f->got.kind != KIND_STATUS ? f->got.name : NULL;
}

static bool ever_fails(const Inquiry *inquiry, const char *label,
                       bool of_regime)
{
    for (int i = 0; i < inquiry->evidence->count; i++) {
        const Finding *f = &inquiry->evidence->findings[i];
        if (f->fit >= inquiry->level && is_same(label_of(f, of_regime), label))
            return true;
    }
    return false;
}

typedef struct {
    const char *at[MOST_LABELS];
    int count;
} Labels;

/* The outputs or the regimes that fail, or those that never do. */
static Labels find_labels(const Inquiry *inquiry, bool of_regime, bool failing)
{
    Labels seen = {0}, found = {0};
    for (int i = 0; i < inquiry->evidence->count; i++) {
        const char *label =
            label_of(&inquiry->evidence->findings[i], of_regime);
        bool fresh = label && seen.count < MOST_LABELS;
        for (int k = 0; k < seen.count && fresh; k++)
            fresh = !is_same(seen.at[k], label);
        if (!fresh)
            continue;
        seen.at[seen.count++] = label;
        if (ever_fails(inquiry, label, of_regime) == failing)
            found.at[found.count++] = label;
    }
    return found;
}

/* A long list is left out, since it buries the rest of the message. */
static bool add_short_list(Phrase *phrase, const char *opening,
                           const Labels *labels, const char *between)
{
    if (labels->count == 0 || labels->count > MOST_LISTED)
        return false;
    for (int k = 0; k < labels->count; k++)
        phrase_add(phrase, "%s%s", k ? between : opening, labels->at[k]);
    phrase_add(phrase, ". ");
    return true;
}

/* Whether the list would only repeat the one output that the message names. */
static bool is_repetition(const Labels *outputs, const char *named)
{
    return outputs->count == 1 && is_same(outputs->at[0], named);
}

static void add_what_is_known(Inquiry *inquiry)
{
    static const struct {
        const char *right, *wrong, *wrong_alone, *between;
    } words[] = {
        {"These results are right: ", "These are not: ",
         "Only these results are wrong: ", ", "},
        {"The tests pass ", "They fail ", "The tests fail only ", "; "}};
    for (int k = 0; k < COUNT_OF(words); k++) {
        Labels right = find_labels(inquiry, k == 1, false);
        Labels wrong = find_labels(inquiry, k == 1, true);
        if (right.count == 0)
            continue;
        bool listed = add_short_list(&inquiry->detail, words[k].right, &right,
                                     words[k].between);
        if (k == 0 && !listed && is_repetition(&wrong, inquiry->named))
            continue;
        add_short_list(&inquiry->detail,
                       listed ? words[k].wrong : words[k].wrong_alone, &wrong,
                       words[k].between);
    }
}

static void say_status(const Finding *f, Phrase *message)
{
    if (f->got.at[0] == STATUS_OK)
        phrase_say(message, "Your code returns STATUS_OK where it should "
                            "report a failure");
    else if (f->want.at[0] == STATUS_OK)
        phrase_say(message, "Your code reports a failure on input that is "
                            "sound");
    else
        phrase_say(message, "Your code returns the wrong status");
    phrase_say(message, ", ", f->origin->when, ". ");
}

/* To name one kind of case among several that fail would point the wrong way. */
static const char *when_wrong(const Inquiry *inquiry)
{
    const Finding *first = inquiry->first;
    for (int i = 0; i < inquiry->evidence->count; i++) {
        const Finding *f = &inquiry->evidence->findings[i];
        if (f->fit >= inquiry->level && f->origin->when &&
            is_same(f->got.name, first->got.name) &&
            !is_same(f->origin->when, first->origin->when))
            return "in several kinds of case";
    }
    return first->origin->when;
}

static void say_plainly(Inquiry *inquiry, Phrase *message)
{
    const Finding *f = inquiry->first;
    if (f->got.kind != KIND_STATUS)
        inquiry->named = f->got.name;
    if (f->want.rows == 0 && f->got.kind == KIND_STATUS)
        phrase_say(message, "The suite's table lacks this case, and the staff "
                            "must make it again. ");
    else if (f->got.kind == KIND_STATUS)
        say_status(f, message);
    else
        phrase_say(message, "The result for ", f->got.name,
                   f->got.rows < f->want.rows   ? " has too few elements "
                   : f->got.rows > f->want.rows ? " has too many elements "
                                                : " is wrong ",
                   when_wrong(inquiry), ". ");
}

/* Many causes leave an output blank, so a far-fetched one must not be named. */
static bool is_blank(Inquiry *inquiry)
{
    Errors errors = gather(inquiry, inquiry->first);
    return errors.variety > 0 && errors_say_void(&errors, &(Phrase){0});
}

/* Two ways to one result can part company once they are given a wrong value.
 * So if nothing matches in every test, those of the first wrong output are
 * tried alone. */
static int recognize(Inquiry *inquiry, bool *is_slip)
{
    const Evidence *evidence = inquiry->evidence;
    const char *name = inquiry->first->got.name;
    Phrase clause = {0};
    bool telling = !is_blank(inquiry);
    TestSet own = 0;
    for (int i = 0; i < evidence->count; i++)
        if (is_same(evidence->findings[i].got.name, name))
            own |= TEST_BIT(evidence->findings[i].origin->test);
    int whole =
        table_recognize(evidence, evidence->tests, telling, &clause, is_slip);
    int matches =
        whole || !inquiry->first->tabled
            ? whole
            : table_recognize(evidence, own, telling, &clause, is_slip);
    if (matches > 0 && !*is_slip)
        phrase_say(&inquiry->recognized, whole ? "In every test " : "For ",
                   whole ? "" : name, whole ? "" : ", ");
    phrase_add(&inquiry->recognized, "%s", clause.text);
    return matches;
}

/* A plain fact about the output needs no choice of causes beside it. Returns
 * whether a slip was named, which leaves nothing to add. */
static bool say_seeded(Inquiry *inquiry, Phrase *message)
{
    const Finding *first = inquiry->first;
    bool thorough = inquiry->trial->thorough, is_slip = false;
    int matches = thorough ? recognize(inquiry, &is_slip) : 0;
    if (first->stage && thorough)
        phrase_say(message, "The first stage that goes wrong is ", first->stage,
                   ". ");
    bool found = !is_slip && thorough &&
                 explain_outputs(inquiry, matches == 0 || matches > 2);
    phrase_add(message, "%s", inquiry->observed.text);
    if (!found || matches == 1)
        phrase_add(message, "%s", inquiry->recognized.text);
    if (is_slip)
        return true;
    if (!*inquiry->observed.text && matches == 0 && first->tabled)
        say_plainly(inquiry, message);
    if (first->suspicion || first->advice)
        phrase_say(message, first->suspicion ? first->suspicion : first->advice,
                   " ");
    return false;
}

/* Advice that is given without looking at the values comes after what they
 * show. A value that is not a number at all leaves it nothing to add. */
static void say_by_hand(Inquiry *inquiry, Phrase *message)
{
    const Finding *first = inquiry->first;
    bool is_slip = false;
    double sum = 0;
    for (int i = 0; i < values_count(&first->got); i++)
        sum += first->got.at[i];
    if (inquiry->trial->thorough && recognize(inquiry, &is_slip)) {
        phrase_add(message, "%s", inquiry->recognized.text);
    } else if (first->suspicion) {
        phrase_say(message, first->suspicion);
    } else if (!isfinite(sum)) {
        phrase_say(message, "A result is NaN or infinite. You may never have "
                            "set it, or only added to it: the tests fill "
                            "results with NaN beforehand. Or else you divide "
                            "by zero, or take the root of a negative number.");
    } else if (fabs(sum) > 1e220) {
        phrase_say(message, "A result is enormous. That comes from a variable "
                            "that was never given a value: start every sum at "
                            "zero.");
    } else {
        if (inquiry->trial->thorough)
            explain_outputs(inquiry, false);
        phrase_say(message, first->advice, " ");
        phrase_add(message, "%s", inquiry->observed.text);
    }
}

/* The largest error of the rough results, as a share of their scale. Sets
 * *floats to whether a float could hold each number that is off. */
static double measure_roughness(const Evidence *evidence, bool *floats)
{
    double worst = 0;
    *floats = true;
    for (int k = 0; k < evidence->count; k++) {
        const Finding *f = &evidence->findings[k];
        for (int i = 0; f->fit == FIT_ROUGH && i < values_count(&f->got); i++) {
            double got = f->got.at[i];
            if (finding_allows(f, i, got))
                continue;
            worst = fmax(worst, fabs(got - f->want.at[i]) / f->scale);
            *floats &= got != trunc(got) && got == (float)got;
        }
    }
    return worst;
}

static void say_rough(const Evidence *evidence, Phrase *message)
{
    static const char *const counts[] = {"five", "six", "seven",  "eight",
                                         "nine", "ten", "eleven", "twelve"};
    bool floats;
    double digits = -log10(measure_roughness(evidence, &floats));
    int place = (int)fmin(fmax(round(digits) - 5, 0), COUNT_OF(counts) - 1);
    phrase_say(message, "Some of your results are right to only about ",
               counts[place], " digits. ");
    if (floats && digits > 6 && digits < 9)
        phrase_say(message, "They are in single precision. Look for a float, "
                            "or a function such as sqrtf. ");
    else
        phrase_say(message, "The usual causes are a small number added as a "
                            "guard, a constant with too few digits, and single "
                            "precision (a float, or a function such as "
                            "sqrtf). ");
}

/* Single precision is ruinous in a test that is there to strain it. */
static bool is_mostly_rough(const Evidence *evidence)
{
    TestSet wrong = evidence_tests(evidence, FIT_WRONG);
    TestSet rough = evidence_tests(evidence, FIT_ROUGH) & ~wrong;
    return rough != 0 && (wrong & (wrong - 1)) == 0;
}

void diagnose_trial(const Trial *trial, Phrase *message)
{
    static Inquiry inquiry;
    inquiry = (Inquiry){.trial = trial, .evidence = trial->evidence};
    bool wrong = evidence_tests(trial->evidence, FIT_WRONG) != 0;
    inquiry.level = wrong ? FIT_WRONG : FIT_ROUGH;
    const Finding *first = inquiry.first = choose_failure(&inquiry);
    assert(first);
    bool named = false;
    if (!wrong || is_mostly_rough(trial->evidence))
        say_rough(trial->evidence, message);
    if (first->got.kind == KIND_STATUS &&
        first->got.at[0] == STATUS_NOT_STARTED)
        phrase_say(message, "Part of this exercise still returns "
                            "STATUS_NOT_STARTED.");
    else if (wrong && first->origin->when)
        named = say_seeded(&inquiry, message);
    else if (wrong)
        say_by_hand(&inquiry, message);
    phrase_add(message, "\n");
    if (trial->thorough && first->origin->when && !named)
        add_what_is_known(&inquiry);
    if (*inquiry.detail.text)
        phrase_add(message, "%.*s\n", inquiry.detail.length - 1,
                   inquiry.detail.text);
    phrase_add_finding(message, first);
    pool_free(&inquiry.pool);
}
