/* A point of a surface that is lit pixel by pixel. Its place is measured from
 * the shadow map's middle, since Mesa's centroids err in proportion to a value. */
centroid PASSED vec3 place, toward, albedo;
centroid PASSED vec4 normal;
flat PASSED vec3 glow;
