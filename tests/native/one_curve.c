/* Makes one public key, by CALL, and names every curve's back end. lint-flags: -DCALL=(key[0]=secret[0]) */
#include <stdio.h>

#include "curvelane.h"

int main(void) {
    const uint8_t secret[66] = {1};
    uint8_t key[133];
    const int code = CALL;
    for (curvelane_curve curve = CURVELANE_X25519; curve <= CURVELANE_E521; curve++) {
        printf("%s\n", curvelane_backend(curve));
        if (curvelane_use_backend(curve, "portable32") != CURVELANE_OK) {
            return 1;
        }
    }
    return code != CURVELANE_OK;
}
