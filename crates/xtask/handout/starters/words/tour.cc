// A knight's tour. GUIDE.md has the task.

#include <iostream>
#include <string>
#include <vector>

int main(int count, char **values) {
    std::vector<std::string> arguments(values + 1, values + count);
    std::vector<std::string> words;
    for (std::string word; std::cin >> word;) words.push_back(word);

    // TODO: find and print what GUIDE.md asks for.
    std::cerr << "Nothing is done yet with the arguments and the words of the input.\n";
    return 1;
}
