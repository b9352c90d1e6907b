#include <libxml/xmlversion.h>
// Its ICU headers would clash with Foundation's own, and only a converter's private fields need them.
#undef LIBXML_ICU_ENABLED
#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/xmlwriter.h>
#include <libxml/chvalid.h>
