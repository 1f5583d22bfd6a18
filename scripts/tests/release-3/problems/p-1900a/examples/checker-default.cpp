#include <fstream>
#include <string>
int main(int, char **files) {
    std::ifstream input(files[1]), expected(files[2]), actual(files[3]);
    int sum = 0, first = 0, second = 0;
    std::string wanted, got;
    input >> sum;
    expected >> wanted;
    actual >> got >> first >> second;
    if (got != wanted) return 1;
    return got == "NO" || (first > 0 && second > 0 && first + second == sum) ? 0 : 1;
}
