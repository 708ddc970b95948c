// Predicates of VCMPPS. Only NE holds for NaN.
#define EQ $0x00
#define NE $0x04
#define ORDERED $0x07
#define LT $0x11
#define LE $0x12
