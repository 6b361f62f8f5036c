/// <summary>What the suite uses of .NET 8 that .NET Standard 2.1 lacks.</summary>
static class Missing
{
    public static IEnumerable<T> Order<T>(this IEnumerable<T> items) => items.OrderBy(item => item);

    public static IEnumerable<(A First, B Second)> Zip<A, B>(this IEnumerable<A> first, IEnumerable<B> second) =>
        first.Zip(second, (a, b) => (a, b));
}
