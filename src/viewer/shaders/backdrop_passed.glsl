/* A point of the backdrop. `ruling` is in spacings. */
PASSED vec2 ruling, offset;
PASSED vec3 place;
flat PASSED vec3 surround; /* the paper's color */
flat PASSED vec2 pen;      /* the ruling's width in pixels, and its strength */
