/* A bead casts the shadow of its outline. */
void main() {
    if (dot(disk, disk) > 1.0) discard;
}
