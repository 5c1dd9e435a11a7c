# Handing in from the lab: the experiments, their plots, and the zip.
LAB_GRADER_SOURCES += build/embedded/grader/student/readme_form.md.c
