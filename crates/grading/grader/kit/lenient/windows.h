// The parts of Windows with which students pause a program and colour its output.
#ifndef LENIENT_WINDOWS_H
#define LENIENT_WINDOWS_H

typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
#define STD_OUTPUT_HANDLE 0
#define CP_UTF8 65001
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleTextAttribute(console, colour) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define Sleep(milliseconds) ((void)0)

#endif
