using System.Globalization;

namespace Switchpoint.Internal
{
    /// <summary>Orders its fields as JavaScript does: whole numbers ascending, then the rest as written.</summary>
    internal sealed class JsonObject : OrderedMap<object>
    {
        protected override int PlaceFor(string name)
        {
            var index = AsIndex(name);
            if (index == uint.MaxValue) return Count;
            var (low, high) = (0, Count);
            while (low < high)
            {
                var middle = (low + high) / 2;
                if (AsIndex(Names[middle]) > index) high = middle;
                else low = middle + 1;
            }
            return low;
        }

        private static uint AsIndex(string name) =>
            uint.TryParse(name, NumberStyles.None, CultureInfo.InvariantCulture, out var index)
            && index.ToString(CultureInfo.InvariantCulture) == name
                ? index
                : uint.MaxValue;
    }
}
