sealed class CheckFailure(string message) : Exception(message);

static class Check
{
    public static void Equal<T>(T actual, T expected)
    {
        if (!Equals(actual, expected)) throw new CheckFailure($"expected {expected}, but got {actual}");
    }

    public static TError Throws<TError>(Action action, string saying) where TError : Exception
    {
        try
        {
            action();
        }
        catch (TError error) when (error.Message.Contains(saying))
        {
            return error;
        }
        throw new CheckFailure($"expected an error that says {saying}");
    }
}
