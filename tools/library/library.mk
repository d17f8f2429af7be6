# The static and shared library, and installing.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
OBJCOPY ?= objcopy
# Raised when a program built against an older duovue.h would no longer work.
ABI := 0

.PHONY: install uninstall

all: $(BUILD)/libduovue.a $(BUILD)/libduovue.so

# An archive has no hidden symbols of its own, so the objects are merged and those symbols made local.
$(BUILD)/libduovue.a: $(LIBRARY_OBJECTS)
	@$(CC) $(ALL_CFLAGS) -r -nostdlib $^ -o $(BUILD)/obj/duovue.o
	$(OBJCOPY) --localize-hidden $(BUILD)/obj/duovue.o
	@rm -f $@
	$(AR) rcs $@ $(BUILD)/obj/duovue.o

$(BUILD)/libduovue.so: $(BUILD)/libduovue.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -shared -Wl,-soname,libduovue.so.$(ABI) $(BUILD)/obj/duovue.o $(LIBRARY_LIBS) -o $@

install: all ## install under PREFIX (/usr/local), staged in DESTDIR
	install -D -m 755 $(BUILD)/duovue "$(DESTDIR)$(PREFIX)/bin/duovue"
	install -D -m 644 include/duovue.h "$(DESTDIR)$(PREFIX)/include/duovue.h"
	install -D -m 644 $(BUILD)/libduovue.a "$(DESTDIR)$(LIBDIR)/libduovue.a"
	install -D -m 755 $(BUILD)/libduovue.so "$(DESTDIR)$(LIBDIR)/libduovue.so.$(ABI)"
	ln -sf libduovue.so.$(ABI) "$(DESTDIR)$(LIBDIR)/libduovue.so"
	install -d "$(DESTDIR)$(LIBDIR)/pkgconfig" "$(DESTDIR)$(PREFIX)/share/duovue"
	{ printf 'prefix=%s\nlibdir=%s\nversion=%s\n' "$(PREFIX)" "$(LIBDIR)" "$(VERSION)"; \
	  cat tools/library/duovue.pc.in; } > "$(DESTDIR)$(LIBDIR)/pkgconfig/duovue.pc"
	cp -R fixtures "$(DESTDIR)$(PREFIX)/share/duovue/"

uninstall: ## remove what `install` put in place
	rm -f "$(DESTDIR)$(PREFIX)/bin/duovue" "$(DESTDIR)$(PREFIX)/include/duovue.h" \
	  "$(DESTDIR)$(LIBDIR)"/libduovue.* "$(DESTDIR)$(LIBDIR)/pkgconfig/duovue.pc"
	rm -rf "$(DESTDIR)$(PREFIX)/share/duovue"
