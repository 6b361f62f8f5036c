namespace Switchpoint.Internal
{
    /// <summary>What a decision would do, before it does.</summary>
    internal struct Choice
    {
        /// <summary>An index, or None.</summary>
        public int Option;

        public Record? Record;

        /// <summary>Of that record in its list.</summary>
        public int Place;

        /// <summary>Of the current record, or None if it has left its list. Without a list, 0.</summary>
        public int HeldPlace;

        public KeptBy KeptBy;
    }
}
