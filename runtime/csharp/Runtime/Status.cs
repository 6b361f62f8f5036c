namespace Switchpoint
{
    /// <summary>What a ticked node answers.</summary>
    public enum Status
    {
        // Snapshots hold these numbers, with 0 for no answer yet.
        Running = 1,
        Success = 2,
        Failure = 3,
    }
}
