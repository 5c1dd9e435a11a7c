#ifndef CORE_VERSION_H
#define CORE_VERSION_H

#define MOTIONLAB_VERSION "0.1.0"

#endif
