/* Prints the header's version in each of its forms. It is compiled as C++, which must link too. */
#include <stdio.h>

#include "curvelane.h"

#if CURVELANE_VERSION_NUMBER < 1000
#error "the version must be a number that the preprocessor can compare"
#endif

int main(void) {
    printf("%s %d.%d.%d %d: %s\n", CURVELANE_VERSION_STRING, CURVELANE_VERSION_MAJOR, CURVELANE_VERSION_MINOR,
           CURVELANE_VERSION_PATCH, CURVELANE_VERSION_NUMBER, curvelane_error_message(CURVELANE_OK));
    return 0;
}
