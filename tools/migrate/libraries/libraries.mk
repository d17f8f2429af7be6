# Holds each library's table and moves, and the list of packages, as C strings.

KNOWN := tools/migrate/libraries
as_c_string = sed -e '/^\/\//d' -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/'

$(BUILD)/generated/libraries.c: $(wildcard $(KNOWN)/*.table $(KNOWN)/*.moves) $(KNOWN)/packages.txt $(KNOWN)
	@mkdir -p $(@D)
	@{ echo '#include "$(KNOWN)/library.h"'; echo 'const Library LIBRARIES[] = {'; \
	  for moves in $(sort $(wildcard $(KNOWN)/*.moves)); do \
	    echo '{STR_INIT('; $(as_c_string) $${moves%.moves}.table; echo '), STR_INIT('; $(as_c_string) $$moves; echo ')},'; \
	  done; \
	  echo '{{0}, {0}}};'; \
	  echo 'const Str KNOWN_PACKAGES = STR_INIT('; $(as_c_string) $(KNOWN)/packages.txt; echo ');'; } > $@
