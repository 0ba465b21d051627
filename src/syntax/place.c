#include "place.h"

Place place_of_start(Text source) {
  bool marked = source.length >= 3 && memcmp(source.bytes, "\xEF\xBB\xBF", 3) == 0;
  return (Place){.offset = marked ? 3 : 0, .line = 1, .column = 1};
}

Place place_advance(Text source, Place place, uint32_t offset) {
  for (; place.offset < offset; place.offset++) {
    const char *at = source.bytes + place.offset;
    bool ends_crlf = *at == '\n' && place.offset > 0 && at[-1] == '\r';
    if (*at == '\n' || *at == '\r') {
      place.line += !ends_crlf;
      place.column = 1;
    } else {
      place.column += !utf8_continues(*at);
    }
  }
  return place;
}
