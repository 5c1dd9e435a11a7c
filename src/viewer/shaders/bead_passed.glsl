/* A point of a bead's triangle. Each `rise` is the change from there to the
 * bead's surface, at its middle. */
PASSED vec2 disk;
PASSED vec3 place;
PASSED vec4 normal;
flat PASSED vec4 rise_place, rise_normal; /* the place's w is for the depth */
flat PASSED vec3 toward, halfway, glow;
flat PASSED vec4 albedo; /* with the opacity of a bead thinner than a pixel */
