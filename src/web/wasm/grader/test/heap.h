/* A malloc that sees leaks, bad frees, and writes just outside a block or into
 * a freed one. It reports them in AddressSanitizer's words, by which the grader
 * knows them. It cannot see a read. */
#ifndef WEB_WASM_GRADER_TEST_HEAP_H
#define WEB_WASM_GRADER_TEST_HEAP_H

/* Ends the program if any block, live or freed, shows a stray write. */
void heap_audit(void);

#endif
