// Typesets a report's formulas, here and in the lab's preview.

/**
 * A formula that KaTeX cannot read stays as it was typed.
 * @param {HTMLElement} root
 * @param {NonNullable<Window["katex"]>} katex
 */
export function typeset(root, katex) {
  const codes = root.querySelectorAll(":not(pre) > .math, .language-math");
  for (const code of codes) {
    const typed = String(code.textContent);
    const displayMode = code.matches(".language-math") ||
      /^(\$\$|\\\[)/.test(typed);
    const tex = typed.replace(/^(\$\$?|\\[([])|(\$\$?|\\[)\]])$/g, "");
    const formula = document.createElement("span");
    try {
      katex.render(tex, formula, { displayMode, strict: false, maxSize: 20 });
      code.replaceWith(formula);
    } catch (error) {
      code.setAttribute("title", /** @type {Error} */ (error).message);
    }
  }
}
