// What the compilers of Windows and macOS offer unasked. Visual Studio's projects include it by this name.
#ifndef LENIENT_STDAFX_H
#define LENIENT_STDAFX_H

#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __cplusplus
#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <limits>
#include <string>
#include <vector>
#endif

#define scanf_s scanf
#define printf_s printf
#define _tmain main
#define _TCHAR char

#endif
