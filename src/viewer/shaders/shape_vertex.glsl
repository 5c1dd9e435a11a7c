/* A vertex of a mesh, or of a unit solid. */
void main() {
    pass_corner(origin + axes * position, normalize(axes * (direction / squared_axes())));
}
